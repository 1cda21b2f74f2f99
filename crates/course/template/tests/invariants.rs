//! What is true of every game, as ordinary property tests.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use your_game::lesson::random_play;

proptest! {
    #[test]
    fn a_tick_scores_at_most_one(replay in random_play()) {
        for (before, after) in replay.ticks() {
            prop_assert!((before.score..=before.score + 1).contains(&after.score));
        }
    }
}
