//! A search that is steered toward what is new, and that says what it never saw.

mod declarations;
mod explorer;
mod features;
mod gaps;
mod idle_keys;
mod novelty;
mod report;
mod round;
mod variants;

use std::path::{Path, PathBuf};
use std::{any, env};

pub use report::Survey;

use self::explorer::Explorer;
use self::gaps::CoverageGaps;
use self::report::Situation;
use self::variants::Variants;
use super::RandomPlay;
use super::goal::Goal;
use crate::{Lesson, keyboard};

/// Effort is counted in bytes of the states and decisions that were read, so that it is the same on
/// every machine. A search that has seen everything stops after the least.
const LEAST_EFFORT: usize = 200_000;
pub(crate) const MOST_EFFORT: usize = 20_000_000;

impl<G: Lesson> RandomPlay<G> {
    /// Searches for a broken law and for each of [`Lesson::sometimes`], and notes what never
    /// happens. It plays on from the states that showed something new, and from the scenarios.
    ///
    /// To learn what kinds of decision there are, it reads the `src` folder of the crate under test.
    pub fn survey(&self) -> Survey<G> {
        let folder = env::var_os("CARGO_MANIFEST_DIR").map_or_else(PathBuf::new, PathBuf::from);
        self.with_env_overrides().survey_with(&folder.join("src"), MOST_EFFORT, &mut |_| {})
    }

    /// `source` is a file or a folder. `is_alive` is called often, with whether it is shortening.
    #[doc(hidden)]
    pub fn survey_with(
        &self,
        source: &Path,
        effort: usize,
        is_alive: &mut dyn FnMut(bool),
    ) -> Survey<G> {
        let gaps = CoverageGaps::new(Variants::of(any::type_name::<G::Decision>(), source));
        let mut explorer = Explorer::new(self, gaps);
        while explorer.fault.is_none()
            && explorer.effort < if explorer.has_seen_all() { LEAST_EFFORT } else { effort }
        {
            is_alive(false);
            explorer.play_a_round();
        }

        let mut way_to = |(name, test), case: Option<_>| {
            is_alive(true);
            let shortened =
                case.map(|(start, words)| self.shortened(&Goal::Situation(test), start, words));
            Situation { name, shortened }
        };
        let reached = std::mem::take(&mut explorer.reached);
        let situations = match explorer.fault {
            Some(_) => Vec::new(),
            None => {
                G::sometimes().into_iter().zip(reached).map(|(it, case)| way_to(it, case)).collect()
            }
        };
        is_alive(true);
        Survey {
            counterexample: explorer.fault.map(|(start, words)| self.counterexample(start, words)),
            ticks: explorer.ticks,
            situations,
            never: explorer.gaps.in_words(&explorer.idle_keys.words()),
            remarks: keyboard::binding_notes(&G::view(), &G::default()),
        }
    }
}
