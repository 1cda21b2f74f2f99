//! What is true of every game, as ordinary property tests.

use proptest::prelude::*;

use your_game::lesson::random_play;

proptest! {
    #[test]
    fn the_same_keys_give_the_same_states(replay in random_play()) {
        prop_assert_eq!(replay.states(), replay.states());
    }
}
