//! What is true of every paddle game, as ordinary property tests.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use your_game::lesson::random_play;
use your_game::moved_paddle;

proptest! {
    /// This one needs nothing but proptest.
    #[test]
    fn no_walk_leaves_the_row(width in 2..=20, steps in prop::collection::vec(-1..=1, 0..60)) {
        let mut paddle = (width - 1) / 2;
        for step in steps {
            paddle = moved_paddle(paddle, step, width);
            prop_assert!((0..width).contains(&paddle));
        }
    }

    #[test]
    fn the_paddle_stays_on_the_board(replay in random_play()) {
        for state in replay.states() {
            prop_assert!((0..replay.game().config.width).contains(&state.paddle));
        }
    }

    #[test]
    fn no_keys_move_it_more_than_one_column(replay in random_play()) {
        for (before, after) in replay.ticks() {
            prop_assert!(before.paddle.abs_diff(after.paddle) <= 1);
        }
    }
}
