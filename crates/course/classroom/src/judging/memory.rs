//! Verdicts on disk, so that a marking can go on where it stopped.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use checker::edition;
use checker::exit::Error;
use xxhash_rust::xxh3::xxh3_128;

use super::compiler::Compiler;
use super::pool::{Job, Verdicts};
use super::verdict::{Ending, Verdict};
use crate::catalog::Catalog;

pub(crate) struct Memory {
    folder: PathBuf,
    /// All that a verdict depends on, beside the answer.
    checks: (u64, String, u32, bool),
}

impl Memory {
    pub(crate) fn new(
        folder: PathBuf,
        catalog: &Catalog,
        seed: u32,
        is_trusted: bool,
    ) -> Result<Self, Error> {
        let rust = Compiler::version(catalog.here().root())?;
        Ok(Self {
            folder,
            checks: (edition::of_everything(&catalog.checkouts), rust, seed, is_trusted),
        })
    }

    /// The verdicts that it has, and each different job that it has none for. A damaged one is none.
    pub(crate) fn recall<'a>(&self, jobs: &[Job<'a>]) -> (Verdicts<'a>, Vec<Job<'a>>) {
        let different = BTreeMap::from_iter(jobs.iter().map(|&job| ((job.0.id, job.1), job)));
        let (mut verdicts, mut to_do) = (Verdicts::new(), Vec::new());
        for (key, job) in different {
            match fs::read(self.file(job)).ok().and_then(|json| serde_json::from_slice(&json).ok())
            {
                Some(verdict) => drop(verdicts.insert(key, verdict)),
                None => to_do.push(job),
            }
        }
        (verdicts, to_do)
    }

    /// What a busy machine can cause is not kept. If this fails, the answer is only checked again next time.
    pub(crate) fn keep(&self, job: Job, verdict: &Verdict) {
        if ![Ending::Slow, Ending::NotJudged].contains(&verdict.ending) {
            let _ = fs::write(self.file(job), serde_json::json!(verdict).to_string());
        }
    }

    fn file(&self, (exercise, answer): Job) -> PathBuf {
        let key = xxh3_128(format!("{:?}", (&self.checks, exercise.id, answer)).as_bytes());
        self.folder.join(format!("{key:032x}.json"))
    }
}
