//! Proves the sandbox and the checks, and then shares the answers out among the cores.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{iter, thread};

use checker::child;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;
use tempfile::TempDir;

use super::compiler::Compiler;
use super::judge::Judge;
use super::verdict::{Ending, Verdict};
use super::{libraries, probe};
use crate::catalog::Catalog;
use crate::hand_ins::Answer;
use crate::sandbox::{self, Means, Sandbox};

const AS_ANOTHER_USER: &str = "This kernel has no Landlock, so answers would run as another user. \
    That user must be able to run Rust, and to enter no folder of yours.\n";
const WAYS_ON: &str = "Mark under WSL 2 or on another Linux, or in the container of docs/marking.md. \
    If you have read the hand-ins and trust them, `--trusted` runs them with all your rights.";

pub(crate) type Job<'a> = (&'static Exercise, &'a Answer);

/// By the exercise's id, and the answer.
pub(crate) type Verdicts<'a> = BTreeMap<(&'static str, &'a Answer), Verdict>;

pub(crate) fn exercises_of(jobs: &[Job]) -> Vec<&'static Exercise> {
    BTreeMap::from_iter(jobs.iter().map(|(it, _)| (it.id, *it))).into_values().collect()
}

pub(crate) enum Trust {
    /// The code runs with the teacher's rights.
    Full,
    /// It is contained, and must reach neither the checks nor these paths.
    None { guarded: Vec<PathBuf> },
}

/// All that is needed to judge answers to some exercises.
pub(crate) struct Pool<'p> {
    catalog: &'p Catalog,
    seed: u32,
    workers: usize,
    sandbox: Sandbox,
    compiler: Compiler,
    arguments: libraries::Arguments,
    _libraries: TempDir,
}

impl<'p> Pool<'p> {
    pub(crate) fn new(
        catalog: &'p Catalog,
        exercises: &[&'static Exercise],
        trust: Trust,
        (seed, workers): (u32, usize),
    ) -> Result<Self, Error> {
        let compiler = Compiler::of(catalog.here().root())?;
        let (libraries, folder) = sandbox::shared_folder()?;
        let readable = compiler.folders().into_iter().chain([folder.clone()]).collect();
        let mut sandbox = Sandbox { means: None, readable };
        if let Trust::None { guarded } = trust {
            sandbox.means = sandbox::available();
            let fault = match sandbox.means {
                None => Some("This system has neither Landlock nor Seatbelt.".to_owned()),
                Some(_) => {
                    probe::fault(&sandbox, &compiler, &secrets(catalog, exercises, guarded)?)?
                }
            };
            if let Some(fault) = fault {
                let how =
                    if sandbox.means == Some(Means::OtherUser) { AS_ANOTHER_USER } else { "" };
                let fault = format!("{how}{}", fault.trim_end());
                return Err(Error::Unusable(format!(
                    "answers cannot be contained here, so none was run.\n\n{fault}\n\n{WAYS_ON}"
                )));
            }
        }
        let arguments = libraries::build(catalog, exercises, &folder)?;
        Ok(Self { catalog, seed, workers, sandbox, compiler, arguments, _libraries: libraries })
    }

    /// It is an error unless each solution passes, and no starter does.
    pub(crate) fn prove(&self) -> Result<(), Error> {
        let exercises =
            self.catalog.syllabus.exercises().filter(|it| self.arguments.contains_key(it.id));
        let answers = Vec::from_iter(
            exercises.flat_map(|it| [(it, Answer::of(it.starter)), (it, Answer::of(it.solution))]),
        );
        let jobs = Vec::from_iter(answers.iter().map(|(exercise, answer)| (*exercise, answer)));
        self.judge(&jobs, |(exercise, answer), verdict| {
            let (id, seed, message) = (exercise.id, self.seed, &verdict.message);
            let passes = matches!(verdict.ending, Ending::Passed | Ending::Slow);
            let fault = match (answer.text == exercise.starter, passes) {
                (true, false) | (false, true) => return Ok(()),
                (true, true) => {
                    format!("the starter of {id} passes its check, so the check cannot judge.")
                }
                (false, false) => format!(
                    "the solution of {id} does not pass with the seed {seed}, so the check cannot \
                     judge.\n\n{message}"
                ),
            };
            Err(Error::Unusable(format!(
                "{fault}\n\nLook at what you have changed in {}, and in the game's `src`. For the \
                 course's own games, `cargo course restore` puts that back.",
                self.catalog.checkout_of(exercise).folder_of(exercise)
            )))
        })
    }

    /// `tell` gets each verdict as soon as it is known.
    pub(crate) fn judge<'a>(
        &self,
        jobs: &[Job<'a>],
        mut tell: impl FnMut(Job<'a>, Verdict) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let next = AtomicUsize::new(0);
        let take_a_job = || jobs.get(next.fetch_add(1, Ordering::Relaxed));
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.workers.min(jobs.len())] {
                let mut jobs = iter::from_fn(take_a_job);
                scope.spawn(move || {
                    jobs.try_for_each(|&job| sender.send((job, self.judge_one(job))).ok())
                });
            }
            results.into_iter().try_for_each(|(job, verdict)| tell(job, verdict?))
        })
    }

    fn judge_one(&self, (exercise, answer): Job) -> Result<Verdict, Error> {
        let (sandbox, compiler, seed) = (&self.sandbox, &self.compiler, self.seed);
        let (checkout, arguments) =
            (self.catalog.checkout_of(exercise), &self.arguments[exercise.id]);
        let verdict =
            Judge { sandbox, compiler, checkout, exercise, arguments, seed }.judge(answer)?;
        // Where Ctrl+C reaches the check too, its end is no fault of the answer's.
        child::unless_interrupted().map(|()| verdict)
    }
}

/// Each solution, the program that holds their text, and `others`.
fn secrets(
    catalog: &Catalog,
    exercises: &[&Exercise],
    others: Vec<PathBuf>,
) -> Result<Vec<PathBuf>, Error> {
    let solutions = exercises.iter().map(|exercise| {
        let checkout = catalog.checkout_of(exercise);
        checkout.path(&format!("{}/solution.rs", checkout.folder_of(exercise)))
    });
    let all = solutions.chain([catalog.program.clone()]).chain(others);
    all.map(|path| checker::new_package::whole_path(&path)).collect()
}
