use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use state_core::Verdict;

use super::contrast::fitted;
use super::marking::{self, FilmMaker};
use super::{Failure, Judgement};
use crate::panics::{self, Panic};
use crate::text::indented;

const CASES: usize = 300;
const MOST_SHRINKS: usize = 2000;

/// A panic has a headline of its own, since it is seldom about the step in which it happens.
pub(super) const NO_PANIC: &str = "Your code runs without a panic.";
pub(super) const PANIC_HINT: &str = "Go to the line that the message names, and follow your code \
    by hand. If the message does not give the cause, look for `unwrap` on `None`, an index out of \
    range, or a `usize` that goes below 0.";

/// The judging of one answer, step by step. The first step that fails is the one reported.
///
/// Each step has a sentence that `says` what should be true, and a `hint` for whoever fails it.
/// Call the answer only inside a step, where a panic is caught and an endless loop is named.
#[derive(Clone, Default)]
pub struct Check(Arc<Mutex<CheckState>>);

/// Shared with the thread that watches for an endless loop.
#[derive(Default)]
pub(super) struct CheckState {
    /// Goes up each time that the check makes progress.
    pub(super) heartbeats: u64,
    /// What to report if it makes no more progress.
    pub(super) if_stuck: Failure,
    /// The step's present case. It is put into words only if it goes wrong, since that is slow.
    case: Option<Box<dyn Fn() -> String + Send>>,
    /// A long step has begun, which has no heartbeat until it ends.
    pub(super) is_searching: bool,
    /// Each scenario of a project adds to its search, so the whole has no limit. Each step has.
    pub(super) may_be_long: bool,
    /// The step is so large that only an answer of the right cost can finish it.
    pub(super) is_huge: bool,
    /// The last step is over.
    pub(super) has_ended: bool,
    pub(super) examples: usize,
    pub(super) random: usize,
    pub(super) advice: String,
    pub(super) judgement: Option<Judgement>,
    pub(super) film_maker: Option<FilmMaker>,
}

impl CheckState {
    /// What the answer was last asked.
    pub(super) fn asked(&self) -> String {
        match &self.case {
            Some(case) => format!("this case:\n\n{}", indented(&fitted(&case()))),
            None => self.if_stuck.details.clone(),
        }
    }
}

impl Check {
    /// One readable example, or one count of work.
    pub fn example(&mut self, says: &str, hint: &str, test: impl FnOnce() -> Verdict) {
        if self.is_decided() {
            return;
        }
        self.begin_example(says, hint);
        let result = panics::catch(test);
        self.conclude(says, hint, result);
    }

    /// An example so large that an answer of the wrong cost does not finish it. That answer is
    /// stopped, under this headline. It is for work that nothing can count.
    #[doc(hidden)]
    pub fn huge_example(&mut self, says: &str, hint: &str, test: impl FnOnce() -> Verdict) {
        self.card().is_huge = true;
        self.example(says, hint, test);
        self.card().is_huge = false;
    }

    /// Names the case that the present step is about to try, for when the answer panics there or
    /// never comes back.
    #[doc(hidden)]
    pub fn begin_case(&self, given: impl Fn() -> String + Send + 'static) {
        let mut card = self.card();
        card.heartbeats += 1;
        card.case = Some(Box::new(given));
    }

    /// Words to show after a pass.
    #[doc(hidden)]
    pub fn advise(&mut self, advice: String) {
        self.card().advice = advice;
    }

    /// Hundreds of seeded random cases. One that fails is shrunk before it is shown.
    pub fn cases<Case: Debug>(
        &mut self,
        says: &str,
        hint: &str,
        cases: impl Strategy<Value = Case>,
        test: impl Fn(&Case) -> Verdict,
    ) {
        let mut runner = match marking::seed() {
            None | Some(0) => TestRunner::deterministic(),
            Some(seed) => {
                TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() })
            }
        };
        for _ in 0..CASES {
            if self.is_decided() {
                return;
            }
            self.card().random += 1;
            let mut tree = cases.new_tree(&mut runner).expect("the strategy should give cases");
            let (mut simplest, mut simplest_asked) = (Ok(Ok(())), String::new());
            for _ in 0..MOST_SHRINKS {
                let case = tree.current();
                let asked = format!("this case: {case:?}");
                drop(self.begin(says, hint, asked.clone()));
                let result = panics::catch(|| test(&case));
                let has_more = if result == Ok(Ok(())) {
                    simplest != Ok(Ok(())) && tree.complicate()
                } else {
                    (simplest, simplest_asked) = (result, asked);
                    tree.simplify()
                };
                if !has_more {
                    break;
                }
            }
            drop(self.begin(says, hint, simplest_asked));
            self.conclude(says, hint, simplest);
        }
    }

    pub(super) fn film_the_failure(&self) {
        let film_maker = self.card().film_maker.take();
        let film = film_maker.and_then(|make| make());
        if let Some(Judgement::Failed(failure)) = &mut self.card().judgement {
            failure.film = film;
        }
    }

    pub(super) fn card(&self) -> MutexGuard<'_, CheckState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_decided(&self) -> bool {
        self.card().judgement.is_some()
    }

    /// Notes what the answer is about to be asked, in case it never replies.
    pub(super) fn begin(
        &self,
        says: &str,
        hint: &str,
        asked: String,
    ) -> MutexGuard<'_, CheckState> {
        let mut card = self.card();
        card.heartbeats += 1;
        (card.if_stuck, card.case) = (failure(says, hint, asked), None);
        card
    }

    pub(super) fn begin_example(&self, says: &str, hint: &str) {
        self.begin(says, hint, format!("this example: {says}")).examples += 1;
    }

    pub(super) fn conclude(&self, says: &str, hint: &str, result: Result<Verdict, Panic>) {
        let (says, hint, what) = match result {
            Ok(Ok(())) => return,
            Ok(Err(what)) => (says, hint, what),
            Err(panic) if is_todo(&panic) => {
                self.card().judgement = Some(Judgement::Unwritten { place: panic.place });
                return;
            }
            Err(panic) => {
                let what = match &*self.card().asked() {
                    "" => panicked(&panic),
                    asked => format!("{}\nIt was working on {asked}", panicked(&panic)),
                };
                (NO_PANIC, PANIC_HINT, what)
            }
        };
        let details = format!("This should hold: {says}\n\n{}", indented(&what));
        self.card().judgement = Some(Judgement::Failed(failure(says, hint, details)));
    }
}

pub(super) fn failure(says: &str, hint: &str, details: String) -> Failure {
    Failure { says: says.to_owned(), hint: hint.to_owned(), details, ..Failure::default() }
}

pub(super) fn is_todo(panic: &Panic) -> bool {
    panic.message.starts_with("not yet implemented")
}

pub(super) fn panicked(panic: &Panic) -> String {
    format!("Your code panicked at {}: {}", panic.place, panic.message)
}
