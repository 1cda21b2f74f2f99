//! Verdicts on disk, so that a marking can go on where it stopped.

use std::fs;
use std::path::PathBuf;

use checker::edition;
use xxhash_rust::xxh3::xxh3_128;

use super::verdict::{Ending, Verdict};
use crate::catalog::Catalog;
use crate::hand_ins::Answer;

pub(crate) struct Memory {
    folder: PathBuf,
    /// All that a verdict depends on, beside the answer.
    checks: (u64, u32),
}

impl Memory {
    pub(crate) fn new(folder: PathBuf, catalog: &Catalog, seed: u32) -> Self {
        Self { folder, checks: (edition::of_everything(&catalog.checkouts), seed) }
    }

    /// One that is damaged counts as none.
    pub(super) fn recall(&self, id: &str, answer: &Answer) -> Option<Verdict> {
        serde_json::from_slice(&fs::read(self.file(id, answer)).ok()?).ok()
    }

    /// If this fails, the answer is only checked again next time.
    pub(super) fn keep(&self, id: &str, answer: &Answer, verdict: &Verdict) {
        if verdict.ending != Ending::NotJudged {
            let _ = fs::write(self.file(id, answer), serde_json::json!(verdict).to_string());
        }
    }

    fn file(&self, id: &str, answer: &Answer) -> PathBuf {
        let key = xxh3_128(format!("{:?}", (self.checks, id, answer)).as_bytes());
        self.folder.join(format!("{key:032x}.json"))
    }
}
