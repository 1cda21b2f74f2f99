//! What is true of every game of Catch, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use catch::Mode;
use catch::lesson::random_play;

proptest! {
    #[test]
    fn every_ball_so_far_was_caught_or_missed(replay in random_play()) {
        for world in replay.states() {
            prop_assert_eq!(world.turn, world.score + world.misses);
        }
    }

    #[test]
    fn all_of_the_paddle_is_on_the_board(replay in random_play()) {
        let config = &replay.game().config;
        let half = config.paddle_width / 2.0;
        for world in replay.states() {
            prop_assert!(half <= world.paddle.x && world.paddle.x <= config.width - half);
        }
    }

    #[test]
    fn nothing_leaves_quit(replay in random_play()) {
        for (before, after) in replay.ticks() {
            if before.mode == Mode::Quit {
                prop_assert_eq!(after, before);
            }
        }
    }
}
