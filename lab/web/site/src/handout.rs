//! The course as a student gets it: the files that Git tracks, with a starter for each exercise.
//! The pages and the archive are both made from it, so neither shows the builder's own answers.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use parcel::starters::{is_answer, unanswered};

/// The name of the archive, and of the one folder in it.
pub const NAME: &str = "state-over-time";

const NEEDS_GIT: &str = "the site publishes only the files that Git tracks, and Git tracks none here. \
    In an unpacked archive, first run `git init` and `git add .`";

/// Each file's contents, by its path from the top of the checkout.
pub struct Handout(BTreeMap<String, Vec<u8>>);

impl Handout {
    pub fn gather() -> Result<Self> {
        let tracked = git_files(&[])?;
        ensure!(!tracked.is_empty(), NEEDS_GIT);
        for path in git_files(&["--others", "--exclude-standard"])? {
            eprintln!("note: {path} is left out of the site, because Git does not track it");
        }

        let mut files = BTreeMap::new();
        for path in tracked.into_iter().filter(|it| !is_answer(it) && Path::new(it).is_file()) {
            let contents = fs::read(&path).with_context(|| format!("cannot read {path}"))?;
            files.insert(path, contents);
        }
        Ok(Self(unanswered(files)))
    }

    pub fn bytes(&self, path: &str) -> Result<&[u8]> {
        Ok(self.0.get(path).with_context(|| format!("the site needs {path}: `git add` it"))?)
    }

    pub fn text(&self, path: &str) -> Result<&str> {
        str::from_utf8(self.bytes(path)?).with_context(|| format!("{path} is not UTF-8"))
    }

    /// The paths in a folder, at any depth.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        self.0.keys().filter(|path| Path::new(path).starts_with(folder)).cloned().collect()
    }

    pub fn zip(&self) -> Result<Vec<u8>> {
        let files = self.0.iter().map(|(path, bytes)| (format!("{NAME}/{path}"), bytes.clone()));
        Ok(parcel::zip(&files.collect())?)
    }
}

fn git_files(options: &[&str]) -> Result<Vec<String>> {
    let git = Command::new("git").args(["ls-files", "-z"]).args(options).output();
    let git = git.context("the site needs Git, to tell which files to publish")?;
    ensure!(git.status.success(), "{NEEDS_GIT}\n\n{}", String::from_utf8_lossy(&git.stderr).trim());
    Ok(String::from_utf8(git.stdout)?.split_terminator('\0').map(str::to_owned).collect())
}
