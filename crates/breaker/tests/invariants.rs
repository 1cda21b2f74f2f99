//! What is true of every game of Breaker, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use breaker::lesson::random_play;

proptest! {
    #[test]
    fn the_ball_is_on_the_board_and_never_in_a_brick(replay in random_play()) {
        for state in replay.states() {
            prop_assert!(replay.game().config.board().contains(state.ball));
            prop_assert!(!state.bricks.contains(&state.ball));
        }
    }

    #[test]
    fn each_brick_that_goes_is_one_point(replay in random_play()) {
        for (before, after) in replay.ticks() {
            let broken = before.bricks.len() - after.bricks.len();
            prop_assert_eq!(after.score, before.score + broken as u64);
        }
    }

    #[test]
    fn no_keys_move_the_paddle_more_than_one_column(replay in random_play()) {
        for (before, after) in replay.ticks() {
            prop_assert!(before.paddle.abs_diff(after.paddle) <= 1);
        }
    }
}
