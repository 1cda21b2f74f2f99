//! A search that is steered toward what is new, and that says what it never saw.

mod brief;
mod checkpoints;
mod declarations;
mod events;
mod explorer;
mod features;
mod gaps;
mod idle_keys;
mod notes;
mod novelty;
mod records;
mod report;
mod round;
mod style;
mod tactics;
mod thorough;
mod variants;

use std::path::{Path, PathBuf};
use std::{any, env, io, mem};

use proptest::strategy::ValueTree;
pub use report::Survey;

use self::gaps::CoverageGaps;
use self::notes::Notes;
use self::report::Situation;
use self::variants::Variants;
use super::RandomPlay;
use super::goal::Goal;
use super::kept;
use super::scenario::Case;
use super::screen::{Flaw, Screen};
use crate::{Lesson, Replay, Trial, keyboard};

/// Effort is counted in ticks and in the bytes that were read, so it is the same on every machine.
const EFFORT: usize = 200_000_000;
const RIVALS: usize = 40;

/// Which search to make, and with how much effort.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Brief(usize),
    Thorough(usize),
}

impl Depth {
    pub(crate) const OF_A_PROJECT: Self = Self::Thorough(EFFORT);
}

impl<G: Lesson> RandomPlay<G> {
    /// Searches for a broken law, a panic in a rule or in the view, and each of
    /// [`Lesson::sometimes`], and notes what never happens. It plays on from the states that showed
    /// something new, and from the scenarios. It also waits, and holds keys, for minutes of play.
    ///
    /// To learn what kinds of decision there are, it reads the `src` folder of the crate under test.
    pub fn survey(&self) -> Survey<G> {
        let folder = env::var_os("CARGO_MANIFEST_DIR").map_or_else(PathBuf::new, PathBuf::from);
        let (play, source) = (self.with_env_overrides(), folder.join("src"));
        // A test is not optimised, so it makes the check's whole search only if it must.
        let survey = play.search_by(Depth::Thorough(EFFORT / 40), &source, &mut |_| {});
        match survey.unreached().is_empty() {
            true => survey,
            false => play.search_by(Depth::OF_A_PROJECT, &source, &mut |_| {}),
        }
    }

    /// The same search, with this effort.
    #[doc(hidden)]
    pub fn survey_within(&self, effort: usize) -> Survey<G> {
        self.search_by(Depth::Thorough(effort), Path::new(""), &mut |_| {})
    }

    /// The brief search of an exercise.
    #[doc(hidden)]
    pub fn survey_with(
        &self,
        source: &Path,
        effort: usize,
        is_alive: &mut dyn FnMut(bool),
    ) -> Survey<G> {
        self.search_by(Depth::Brief(effort), source, is_alive)
    }

    /// `source` is a file or a folder. `is_alive` is called often, with whether it is shortening.
    pub(crate) fn search_by(
        &self,
        depth: Depth,
        source: &Path,
        is_alive: &mut dyn FnMut(bool),
    ) -> Survey<G> {
        let gaps = CoverageGaps::new(Variants::of(any::type_name::<G::Decision>(), source));
        let mut notes = Notes::new(gaps, is_alive);
        let play = match depth {
            Depth::Brief(effort) => {
                brief::search(self, &mut notes, effort);
                self.clone()
            }
            Depth::Thorough(effort) => {
                thorough::search(self, &mut notes, effort);
                self.clone().holding_keys()
            }
        };

        let mut survey = Survey {
            counterexample: None,
            flaw: None,
            assets: mem::take(&mut notes.screen.assets),
            ticks: notes.ticks,
            situations: Vec::new(),
            never: notes.gaps.in_words(&notes.idle_keys.words()),
            remarks: keyboard::binding_notes(&G::view(), &G::default()),
        };
        (notes.is_alive)(true);
        match notes.fault {
            Some(((start, words), None)) => {
                survey.counterexample = Some(play.counterexample(start, words));
            }
            Some((case, Some(flaw))) => survey.flaw = Some(play.shortened_flaw(case, flaw)),
            None => {
                for ((name, test), case) in notes.sights.into_iter().zip(notes.reached) {
                    (notes.is_alive)(true);
                    let goal = Goal::Situation(test);
                    let case = match depth {
                        Depth::Brief(_) => case,
                        Depth::Thorough(_) => play.soonest(&goal, case),
                    };
                    let shortened = case.map(|(start, words)| play.shortened(&goal, start, words));
                    survey.situations.push(Situation { name, shortened });
                }
            }
        }
        survey
    }

    /// Stores the way to each situation beside the scenarios, unless a stored way still leads there.
    #[doc(hidden)]
    pub fn keep_situations(&self, survey: &Survey<G>) -> io::Result<()> {
        let Some(folder) = &self.kept_folder else { return Ok(()) };
        for (name, test) in G::sometimes() {
            let leads_there = |(about, (start, words)): &(String, Case<G>)| {
                about == name && Goal::Situation(test).met_after(start, words).is_some()
            };
            if let Some(way) = survey.way_to(name).filter(|_| !self.kept().iter().any(leads_there))
            {
                kept::write(folder, name, way)?;
            }
        }
        // Until now, the way to a renamed situation may have been needed.
        let is_stale =
            |name: &&String| survey.unreached().is_empty() && survey.way_to(name).is_none();
        let mut stale = self.kept().iter().map(|(name, _)| name).filter(is_stale);
        stale.try_for_each(|name| kept::remove(folder, name))
    }

    /// A random game on a small board often gets there sooner than the search did.
    fn soonest(&self, goal: &Goal<G>, found: Option<Case<G>>) -> Option<Case<G>> {
        let cases = found.into_iter().chain(self.cases().take(RIVALS).map(|case| case.current()));
        let timed = cases.filter_map(|case| Some((goal.met_after(&case.0, &case.1)?, case)));
        timed.min_by_key(|(ticks, _)| *ticks).map(|(_, case)| case)
    }

    fn shortened_flaw(&self, (start, words): Case<G>, mut flaw: Flaw) -> (Replay<G>, Flaw) {
        let goal = Goal::Flaw(Box::new(Screen::new().into()));
        let (replay, _) = self.shortened(&goal, start, words);
        // The shorter game may end in another flaw.
        let mut trial = Trial::new(&replay);
        trial.play_until(replay.script.ticks().saturating_sub(1), &replay.script);
        trial.feed(&replay.script);
        trial.tick_observed(&mut |game, step| {
            if let Err(last) = Screen::new().show(game, step) {
                flaw = last;
            }
        });
        (replay, flaw)
    }
}
