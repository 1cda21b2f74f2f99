//! Shares the answers out among the cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{iter, thread};

use checker::child;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;

use super::bench::Bench;
use super::compilations::{self, Compilations};
use super::forge::Forge;
use super::memory::Memory;
use super::verdict::Verdict;
use crate::catalog::Catalog;
use crate::hand_ins::Answer;

/// More would save little, and Ctrl+C would lose more.
const MOST_IN_ONE_LINK: usize = 10;

pub(crate) type Job<'a> = (&'static Exercise, &'a Answer);

/// By the exercise's id, and the answer.
pub(crate) type Verdicts<'a> = BTreeMap<(&'static str, &'a Answer), Verdict>;

type Results<'a> = mpsc::Sender<Result<((&'static str, &'a Answer), Verdict), Error>>;

pub(crate) struct Pool<'p> {
    pub(crate) catalog: &'p Catalog,
    pub(crate) seed: u32,
    pub(crate) memory: Option<Memory>,
    pub(crate) workers: usize,
}

impl Pool<'_> {
    /// Judges each different answer once. `look` is shown the verdicts so far, and how many there
    /// will be.
    pub(crate) fn judge<'a>(
        &self,
        jobs: impl IntoIterator<Item = Job<'a>>,
        mut look: impl FnMut(&Verdicts<'a>, usize) -> Result<(), Error>,
    ) -> Result<Verdicts<'a>, Error> {
        let different = BTreeMap::from_iter(jobs.into_iter().map(|job| ((job.0.id, job.1), job)));
        let (total, mut verdicts, mut to_do) = (different.len(), Verdicts::new(), Vec::new());
        for (key @ (id, answer), job) in different {
            match self.memory.as_ref().and_then(|memory| memory.recall(id, answer)) {
                Some(verdict) => drop(verdicts.insert(key, verdict)),
                None => to_do.push(job),
            }
        }
        look(&verdicts, total)?;
        let by_exercise = || to_do.chunk_by(|one, other| one.0.id == other.0.id);
        let exercises = Vec::from_iter(by_exercise().map(|jobs| jobs[0].0));
        let compilations = &compilations::learn(self.catalog, &exercises)?;

        let most = to_do.len().div_ceil(self.workers).clamp(1, MOST_IN_ONE_LINK);
        let batches = Vec::from_iter(by_exercise().flat_map(|jobs| jobs.chunks(most)));
        let next = AtomicUsize::new(0);
        let take_a_batch = || batches.get(next.fetch_add(1, Ordering::Relaxed));
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.workers.min(batches.len())] {
                let mut batches = iter::from_fn(take_a_batch);
                scope.spawn(move || {
                    let ended =
                        batches.try_for_each(|batch| self.work(batch, compilations, &sender));
                    ended.map_err(|error| sender.send(Err(error)).is_ok())
                });
            }
            for result in results {
                let (key, verdict) = result?;
                verdicts.insert(key, verdict);
                look(&verdicts, total)?;
            }
            Ok(verdicts)
        })
    }

    fn work<'a>(
        &self,
        batch: &[Job<'a>],
        compilations: &Compilations,
        sender: &Results<'a>,
    ) -> Result<(), Error> {
        let exercise = batch[0].0;
        let (checkout, compilation) =
            (self.catalog.checkout_of(exercise), &compilations[exercise.id]);
        let bench = Bench { forge: Forge { checkout, exercise, compilation }, seed: self.seed };
        bench.judge(
            &Vec::from_iter(batch.iter().map(|(_, answer)| *answer)),
            &mut |answer, verdict| {
                // Where Ctrl+C reaches the check too, its end is no fault of the answer's.
                child::unless_interrupted()?;
                self.memory.as_ref().inspect(|memory| memory.keep(exercise.id, answer, &verdict));
                sender.send(Ok(((exercise.id, answer), verdict))).map_err(|_| Error::Interrupted)
            },
        )
    }
}
