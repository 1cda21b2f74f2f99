//! What an update needs of Git. None of it touches a file of the checkout.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use parcel::Files;
use parcel::starters::is_answer;

use crate::plan::Plan;

const MESSAGE: &str = "Update the course";
const UNFINISHED: [&str; 4] = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "rebase-merge", "rebase-apply"];

pub(crate) struct Git<'a> {
    root: &'a Path,
    pub(crate) remote: &'static str,
}

impl<'a> Git<'a> {
    /// If the checkout is a repository with a remote. In a fork, the course is `upstream`.
    pub(crate) fn of(root: &'a Path) -> Option<Self> {
        let mut remotes = ["upstream", "origin"].map(|remote| Self { root, remote }).into_iter();
        let exists = |git: &Self| git.run(&["remote", "get-url", git.remote]).is_ok();
        remotes.find(exists).filter(|_| root.join(".git").exists())
    }

    /// The remote's newest commit, on the branch that this one follows or else on its main one.
    pub(crate) fn fetch(&self) -> Result<String> {
        for name in UNFINISHED {
            let is_under_way =
                self.root.join(self.run(&["rev-parse", "--git-path", name])?).exists();
            ensure!(
                !is_under_way,
                "Git is in the middle of a merge or a rebase. `git status` says how to end it"
            );
        }
        let followed = self.run(&["rev-parse", "--abbrev-ref", "@{upstream}"]).unwrap_or_default();
        let branch = followed.strip_prefix(&format!("{}/", self.remote)).unwrap_or("HEAD");
        let fetched = self.run(&["fetch", "--quiet", self.remote, branch]);
        fetched.with_context(|| format!("cannot fetch the course from `{}`", self.remote))?;
        self.run(&["rev-parse", "FETCH_HEAD"])
    }

    /// The last commit that the checkout shares with this one. A copy of a template has none.
    pub(crate) fn base_with(&self, commit: &str) -> Option<String> {
        self.run(&["merge-base", "HEAD", commit]).ok()
    }

    pub(crate) fn files(&self, commit: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
        let zip = tempfile::NamedTempFile::new()?.into_temp_path();
        output_of(self.command(&["archive", "--format=zip", "-0", commit, "--output"]).arg(&zip))?;
        Ok(parcel::read_all(&zip, is_wanted)?)
    }

    /// Makes `new` a part of the history. `plan` is the update of the last commit's files.
    pub(crate) fn merge(&self, new: &str, plan: &Plan) -> Result<()> {
        let head = self.run(&["rev-parse", "HEAD"])?;
        let merged = match self.base_with(new) {
            Some(base) if base == head => new.to_owned(),
            _ => self.commit(&head, new, plan)?,
        };
        // An answer that is staged may be a version that exists nowhere else.
        let staged = self.run(&["diff", "--cached", "--name-only", "--no-renames", "-z"])?;
        let is_staged = |path: &str| staged.split('\0').any(|it| it == path);
        let changed = self.run(&["diff-tree", "-r", "--name-only", "-z", &head, &merged])?;
        let paths = changed.split_terminator('\0').filter(|it| !(is_answer(it) && is_staged(it)));

        self.run(&["update-ref", "-m", MESSAGE, "HEAD", &merged, &head])?;
        self.stage(&mut self.command(&[]), &merged, paths).inspect_err(|_| {
            let _ = self.run(&["update-ref", "HEAD", &head]);
        })
    }

    fn commit(&self, head: &str, new: &str, plan: &Plan) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let with_own_index = |words: &[&str]| {
            let mut git = self.command(words);
            git.env("GIT_INDEX_FILE", folder.path().join("index"));
            git
        };
        output_of(&mut with_own_index(&["read-tree", head]))?;
        self.stage(&mut with_own_index(&[]), new, plan.changes.keys().map(String::as_str))?;
        let tree = output_of(&mut with_own_index(&["write-tree"]))?;

        let is_known = self.run(&["var", "GIT_COMMITTER_IDENT"]).is_ok();
        let default_identity = ["-c", "user.name=cargo course", "-c", "user.email=course@invalid"];
        let mut git = self.command(if is_known { &[] } else { &default_identity });
        output_of(git.args(["commit-tree", &tree, "-p", head, "-p", new, "-m", MESSAGE]))
    }

    /// Puts these paths into the index as `commit` has them, or takes them out if it has not.
    fn stage<'p>(
        &self,
        git: &mut Command,
        commit: &str,
        paths: impl Iterator<Item = &'p str>,
    ) -> Result<()> {
        let tree = self.run(&["ls-tree", "-r", "-z", commit])?;
        let lines = tree.split('\0').filter_map(|line| line.split_once('\t'));
        let objects: BTreeMap<&str, &str> = lines.map(|(object, path)| (path, object)).collect();
        let nothing = format!("0 {}", "0".repeat(commit.len()));
        let mut list = tempfile::tempfile()?;
        for path in paths {
            write!(list, "{}\t{path}\0", objects.get(path).copied().unwrap_or(&nothing))?;
        }
        list.rewind()?;
        output_of(git.args(["update-index", "-z", "--index-info"]).stdin(list)).map(drop)
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut git = Command::new("git");
        git.current_dir(self.root).args(words);
        git
    }

    fn run(&self, words: &[&str]) -> Result<String> {
        output_of(&mut self.command(words))
    }
}

fn output_of(git: &mut Command) -> Result<String> {
    let said = git.output().context("cannot run Git")?;
    if !said.status.success() {
        bail!("Git says: {}", String::from_utf8_lossy(&said.stderr).trim().trim_end_matches('.'));
    }
    Ok(String::from_utf8_lossy(&said.stdout).trim_end_matches('\n').to_owned())
}
