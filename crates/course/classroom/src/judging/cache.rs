//! Verdicts on disk, so that a marking can go on where it stopped.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use checker::edition;
use checker::exit::Error;
use xxhash_rust::xxh3::xxh3_128;

use super::compiler::Compiler;
use super::judge::Job;
use super::pool::Verdicts;
use super::verdict::{AnswerVerdict, VerdictKind};
use crate::exercise_bank::ExerciseBank;

pub(crate) struct VerdictCache {
    folder: PathBuf,
    /// All that a verdict depends on, beside the answer.
    checks: (u64, String, u32, bool),
}

impl VerdictCache {
    pub(crate) fn new(
        folder: PathBuf,
        bank: &ExerciseBank,
        seed: u32,
        is_trusted: bool,
    ) -> Result<Self, Error> {
        let rust = Compiler::version(bank.here().root())?;
        let checks = (edition::of_everything(&bank.checkouts), rust, seed, is_trusted);
        Ok(Self { folder, checks })
    }

    /// Returns the stored verdicts, and the different jobs that have none. A damaged file counts as none.
    pub(crate) fn load<'a>(&self, jobs: &[Job<'a>]) -> (Verdicts<'a>, Vec<Job<'a>>) {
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

    /// Leaves out what a busy machine can cause. If the write fails, the next marking checks it again.
    pub(crate) fn store(&self, job: Job, verdict: &AnswerVerdict) {
        if ![VerdictKind::Slow, VerdictKind::NotJudged].contains(&verdict.kind) {
            let _ = fs::write(self.file(job), serde_json::json!(verdict).to_string());
        }
    }

    fn file(&self, (exercise, answer): Job) -> PathBuf {
        let key = xxh3_128(format!("{:?}", (&self.checks, exercise.id, answer)).as_bytes());
        self.folder.join(format!("{key:032x}.json"))
    }
}
