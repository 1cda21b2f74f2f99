//! The search of an exercise, which must be quick: short rounds of taps, until all has been seen.

use super::explorer::{Explorer, Watch};
use super::notes::Notes;
use super::round;
use crate::random::RandomPlay;
use crate::random::scenario::Scenario;
use crate::{Lesson, Replay};

const CONFIGS: usize = 12;
/// A search that has seen everything stops after this effort.
const LEAST_EFFORT: usize = 200_000;
/// Each scenario has a search of its own, with the effort divided by this.
const SCENARIO_SHARE: usize = 10;

pub(super) fn search<G: Lesson>(play: &RandomPlay<G>, notes: &mut Notes<G>, effort: usize) {
    let mut explorer = Explorer::new(notes, play.seed, false);
    for start in [Replay::new(G::default())].into_iter().chain(play.starts().take(CONFIGS)) {
        let place = explorer.begin_with(start);
        explorer.play(place, &[], Watch::EVERY_TICK);
    }
    while explorer.notes.fault.is_none()
        && explorer.effort < if explorer.notes.has_seen_all() { LEAST_EFFORT } else { effort }
    {
        play_a_round(play, &mut explorer);
    }

    for (start, words) in play.scenarios().iter().filter_map(Scenario::case) {
        let mut explorer = Explorer::new(notes, play.seed, false);
        let place = explorer.begin_with(start);
        explorer.play(place, &words, Watch::EVERY_TICK);
        let most_effort = explorer.effort + effort / SCENARIO_SHARE;
        while explorer.notes.fault.is_none() && explorer.effort < most_effort {
            play_a_round(play, &mut explorer);
        }
    }
}

fn play_a_round<G: Lesson>(play: &RandomPlay<G>, explorer: &mut Explorer<G>) {
    let mut from = explorer.novelty.choose(&mut explorer.dice);
    // Sometimes start again, in case every checkpoint is a dead end.
    let begins_again = explorer.dice.roll(10) == 0;
    if begins_again {
        let starts = &explorer.checkpoints.starts;
        from = starts[explorer.dice.roll(starts.len())];
    }
    let keys = explorer.checkpoints.keys_at(from);
    let words = round::words(keys, play.holds_keys, play.longest_wait, &mut explorer.dice);
    explorer.notes.idle_keys.try_one(explorer.checkpoints.all[from].trial.subject(), &words);
    let changes = explorer.play(from, &words, Watch::EVERY_TICK).changes;
    if changes < round::FEWEST_CHANGES && !begins_again {
        explorer.novelty.mark_dead_end();
    }
}
