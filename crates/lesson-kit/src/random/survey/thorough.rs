//! The search of a project: how much effort goes to each tactic, and to each scenario.

use super::notes::Notes;
use super::tactics::Search;
use crate::Lesson;
use crate::random::RandomPlay;
use crate::random::pace::Pace;
use crate::random::scenario::{Case, Scenario};
use crate::script::length_of;

const CONFIGS: usize = 40;
/// Each tactic gains from what the others have found, so they take turns this often.
const TURNS: usize = 5;
/// Shares are in hundredths of the whole effort. This one is for games from the start.
const MAIN_SHARE: usize = 50;
/// A scenario gets two for each second that it lasts. It is added, and taken from nothing else.
const SCENARIO_SHARES: (usize, usize) = (2, 60);
/// For each further search while a situation has not been reached.
const SITUATION_SHARE: usize = 20;

pub(super) fn search<G: Lesson>(play: &RandomPlay<G>, notes: &mut Notes<G>, effort: usize) {
    let share = |hundredths| effort / 100 * hundredths;
    for (_, case) in play.kept() {
        Search::after(case.clone(), notes, play.seed);
    }

    let mut search = Search::new(notes, play.seed, play.starts().take(CONFIGS).collect());
    take_turns(&mut search, share(MAIN_SHARE));
    search.idle_in_each_stage(share(10));

    let scenarios = || play.scenarios().iter().filter_map(Scenario::case);
    for case in scenarios() {
        let seconds = length_of(&case.1) / Pace::of(&G::default()).ticks(1.0);
        let effort = share((2 * seconds as usize).clamp(SCENARIO_SHARES.0, SCENARIO_SHARES.1));
        let mut search = Search::after(case, notes, play.seed);
        search.idle_at_the_end(effort / 10);
        take_turns(&mut search, effort);
    }

    let is_missing = |name: &str| {
        notes.sights.iter().zip(&notes.reached).any(|(it, way)| it.0 == name && way.is_none())
    };
    let lost = play.kept().iter().filter(|it| is_missing(&it.0));
    let lost: Vec<Case<G>> = lost.map(|it| it.1.clone()).collect();
    for case in lost.into_iter().chain(scenarios()) {
        if !notes.has_reached_all() {
            let mut search = Search::after(case, notes, play.seed.wrapping_add(1));
            take_turns(&mut search, share(SITUATION_SHARE));
        }
    }
}

fn take_turns<G: Lesson>(search: &mut Search<G>, effort: usize) {
    let share = |hundredths| effort / TURNS / 100 * hundredths;
    // A long game may take more than a turn, which its tactic then pays back.
    let mut spent = [0; 5];
    for turn in 1..=TURNS {
        let tactics: [(usize, fn(&mut _)); 5] = [
            (20, Search::go_on_from_something_new),
            (40, Search::break_a_record),
            (10, Search::vary_an_event),
            (12, Search::dawdle_before_an_event),
            (18, Search::play_a_long_game),
        ];
        for ((hundredths, tactic), spent) in tactics.into_iter().zip(&mut spent) {
            *spent += search.spend((turn * share(hundredths)).saturating_sub(*spent), tactic);
        }
    }
}
