//! What is true of every game, as ordinary property tests.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use lantern::Lantern;
use lantern::lesson::random_play;
use lantern::state::{Config, Kind, Mode};
use proptest::prelude::*;
use state_core::Game;

proptest! {
    #[test]
    fn progress_is_never_taken_away(replay in random_play()) {
        for (before, after) in replay.ticks() {
            prop_assert!(after.score >= before.score);
            prop_assert!(after.checkpoint.x >= before.checkpoint.x);
        }
    }

    #[test]
    fn a_jump_needs_recent_ground(replay in random_play()) {
        for (before, after) in replay.ticks() {
            let takes_off = after.hero.speed.y < before.hero.speed.y.min(0.0);
            let stomps = after.score > before.score;
            if before.mode == Mode::Playing && takes_off && !stomps {
                prop_assert!(before.hero.footing > 0);
            }
        }
    }

    /// Best scores are compared across seeds, so each seed must offer the same points.
    #[test]
    fn a_seed_moves_the_fireflies_and_nothing_else(seed in 1_u64..) {
        let usual = Lantern::default().start().things;
        let things = Lantern { config: Config { seed } }.start().things;
        prop_assert_eq!(things.len(), usual.len());
        prop_assert_ne!(&things, &usual);
        for (thing, usual) in things.iter().zip(&usual) {
            prop_assert!(thing.kind == Kind::Firefly || thing.home == usual.home);
        }
    }
}
