//! What is true of every game of Life, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;

use mastery::lesson::random_play;
use mastery::living;
use mastery::rules::around;

proptest! {
    #[test]
    fn the_population_is_the_number_of_living_cells(replay in random_play()) {
        for state in replay.states() {
            prop_assert_eq!(state.population, living(&state.cells).len());
        }
    }

    #[test]
    fn a_cell_of_a_new_generation_had_two_or_three_neighbours(replay in random_play()) {
        let config = &replay.game().config;
        for (old, new) in replay.ticks() {
            if new.generation == old.generation {
                continue; // the player was drawing
            }
            for cell in living(&new.cells) {
                let neighbours = around(config.board(), cell, config.wrap);
                let count = neighbours.iter().filter(|&&other| old.is_alive(other)).count();
                prop_assert!(count == 3 || (count == 2 && old.is_alive(cell)));
            }
        }
    }
}
