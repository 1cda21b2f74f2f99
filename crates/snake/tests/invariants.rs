//! What is true of every game of Snake, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;
use state_core::CellSet;

use snake::Mode;
use snake::lesson::random_play;

proptest! {
    #[test]
    fn the_set_and_the_deque_hold_the_same_cells_once_each(replay in random_play()) {
        for state in replay.states() {
            let cells: CellSet = state.body.order.iter().copied().collect();
            prop_assert_eq!(cells.len(), state.body.order.len());
            prop_assert_eq!(cells, state.body.taken);
        }
    }

    #[test]
    fn the_snake_stays_on_the_board(replay in random_play()) {
        let board = replay.game().config.board();
        for state in replay.states() {
            prop_assert!(state.body.order.iter().all(|&cell| board.contains(cell)));
        }
    }

    #[test]
    fn food_lies_on_a_free_cell_until_the_game_is_won(replay in random_play()) {
        for state in replay.states() {
            match state.food {
                Some(food) => prop_assert!(!state.body.taken.contains(&food)),
                None => prop_assert_eq!(state.mode, Mode::Won),
            }
        }
    }

    #[test]
    fn no_keys_turn_the_snake_straight_back(replay in random_play()) {
        for (before, after) in replay.ticks() {
            prop_assert_ne!(after.direction, before.direction.opposite());
        }
    }
}
