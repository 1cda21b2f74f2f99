use std::collections::BTreeSet;
use std::fmt;

use crate::random::screen::{Asset, Flaw};
use crate::{Counterexample, Lesson, Replay, text};

const ALL_SEEN: &str = "A search saw every field change, and every key matter. It may still have \
    missed a rare case.\nName each such case in `sometimes`, and it will look for that too: see \
    docs/what-a-game-can-have.md.";
/// Nobody would read a longer script.
const MOST_WORDS_SHOWN: usize = 30;

/// What a steered search found, and what it never saw. It prints as a report.
#[must_use = "print it, or call `assert_passed`"]
pub struct Survey<G: Lesson> {
    pub(crate) counterexample: Option<Counterexample<G>>,
    /// A game whose last tick cannot be shown.
    pub(crate) flaw: Option<(Replay<G>, Flaw)>,
    pub(crate) assets: BTreeSet<Asset>,
    pub(super) ticks: usize,
    pub(super) situations: Vec<Situation<G>>,
    pub(super) never: Vec<String>,
    pub(super) remarks: Vec<String>,
}

/// One of [`Lesson::sometimes`], and a game that reaches it.
pub(super) struct Situation<G: Lesson> {
    pub(super) name: &'static str,
    /// With whether it is known to be the shortest.
    pub(super) shortened: Option<(Replay<G>, bool)>,
}

impl<G: Lesson> Survey<G> {
    /// The shortest game that was found to reach this one of [`Lesson::sometimes`].
    pub fn way_to(&self, situation: &str) -> Option<&Replay<G>> {
        let it = self.situations.iter().find(|it| it.name == situation)?;
        it.shortened.as_ref().map(|(replay, _)| replay)
    }

    /// Prints the report, which `cargo test -- --nocapture` shows.
    ///
    /// # Panics
    /// If a law broke, a rule or the view panicked, or a situation was never reached. The rest is only advice.
    pub fn assert_passed(&self) {
        assert!(
            self.counterexample.is_none() && self.flaw.is_none() && self.unreached().is_empty(),
            "{self}"
        );
        println!("{self}");
    }

    /// How many ticks the search played.
    #[doc(hidden)]
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    pub(crate) fn unreached(&self) -> Vec<String> {
        let unreached = self.situations.iter().filter(|it| it.shortened.is_none());
        unreached.map(|it| it.name.to_owned()).collect()
    }
}

/// A `[start]` may hold a whole board.
fn in_short<G: Lesson>(replay: &Replay<G>) -> String {
    replay.setting().lines().map(|line| text::abridged(line, 90) + "\n").collect()
}

impl<G: Lesson> fmt::Display for Survey<G> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Counterexample { findings, replay, .. }) = &self.counterexample {
            findings.iter().try_for_each(|finding| writeln!(out, "{finding}"))?;
            return write!(out, "\n{replay}");
        }
        match &self.flaw {
            Some((replay, Flaw::ViewPanics(panic))) => {
                return write!(out, "The view panicked on the last tick: {panic}\n\n{replay}");
            }
            Some((replay, Flaw::NotANumber(fields))) => {
                return write!(out, "The last state does not equal itself:\n{fields}\n{replay}");
            }
            None => {}
        }
        for Situation { name, shortened } in &self.situations {
            let Some((replay, is_shortest)) = shortened else { continue };
            if replay.script.words::<G>().len() > MOST_WORDS_SHOWN {
                writeln!(out, "In a game of {} ticks, {name}.\n", replay.script.ticks())?;
                continue;
            }
            let title = if *is_shortest { "The shortest game" } else { "The shortest game found" };
            writeln!(out, "{title} in which {name}:\n\n{}", text::indented(&in_short(replay)))?;
        }
        self.remarks.iter().try_for_each(|remark| writeln!(out, "{remark}\n"))?;

        let unreached = self.unreached();
        let unreached = (!unreached.is_empty())
            .then(|| format!("Situations never reached: {}.", text::listed(&unreached)));
        let never: Vec<String> = unreached.into_iter().chain(self.never.iter().cloned()).collect();
        if never.is_empty() {
            return writeln!(out, "{ALL_SEEN}");
        }
        let (ticks, never) = (self.ticks, text::indented(&never.join("\n")));
        writeln!(
            out,
            "A search of {ticks} ticks never saw these, so the code behind them is untested:\n\n{never}\n\
             To test it, play there in the lab and save the game in your `replays` folder, or write \
             a replay with a [start] near it."
        )
    }
}
