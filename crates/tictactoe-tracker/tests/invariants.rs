//! What is true of every game of tic-tac-toe, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use tictactoe_tracker::lesson::random_play;
use tictactoe_tracker::{Line, Player, scan};

proptest! {
    #[test]
    fn the_counters_find_the_winner_that_a_scan_finds(replay in random_play()) {
        for state in replay.states() {
            prop_assert_eq!(state.winner, scan::winner(&state.board));
        }
    }

    #[test]
    fn each_counter_is_the_number_of_marks_on_its_line(
        replay in random_play(),
        player in prop_oneof![Just(Player::X), Just(Player::O)],
    ) {
        let size = replay.game().config.size;
        for state in replay.states() {
            for line in Line::all(size) {
                let marks = line.cells(size).map(|(row, column)| state.board.mark(row, column));
                let count = marks.filter(|&mark| mark == Some(player)).count();
                prop_assert_eq!(state.tracker.count(player, line), count);
            }
        }
    }

    #[test]
    fn the_players_take_turns(replay in random_play()) {
        for state in replay.states() {
            let is_even = state.plays.len() % 2 == 0;
            prop_assert_eq!(state.next, if is_even { Player::X } else { Player::O });
        }
    }
}
