//! What is true of every game, as ordinary property tests.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use two_snakes::lesson::random_play;
use two_snakes::{Mode, State, rules};

proptest! {
    #[test]
    fn the_snakes_never_share_a_cell(replay in random_play()) {
        for State { snakes: [green, blue], .. } in replay.states() {
            prop_assert!(green.body.taken.is_disjoint(&blue.body.taken));
        }
    }

    #[test]
    fn it_does_not_matter_which_snake_is_first(replay in random_play()) {
        let board = replay.game().config.board();
        for state in replay.states().into_iter().filter(|it| it.mode == Mode::Playing) {
            let [green, blue] = state.snakes.clone();
            let [one, two] = [&green, &blue].map(|snake| rules::plan(snake, None, state.food));
            let [blue_crashes, green_crashes] = rules::crashes(board, &[blue, green], [two, one]);
            prop_assert_eq!(rules::crashes(board, &state.snakes, [one, two]), [green_crashes, blue_crashes]);
        }
    }
}
