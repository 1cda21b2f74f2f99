//! `course update`

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use parcel::Files;
use parcel::starters::unanswered;

use crate::git::Git;
use crate::install;
use crate::plan::{Plan, starters};
use crate::source::{self, COURSE_MANIFEST, earlier_starters, is_same_text};

const NO_SOURCE: &str = "this checkout has no Git remote. Download the newer state-over-time.zip, \
    and name it, as in: cargo course update ../state-over-time.zip";
const ANSWERS_KEPT: &str = "No answer of yours has changed.";
const ADD_REMOTE: &str = "git remote add upstream ADDRESS";

/// Returns what to tell the student. With no `source` and no remote, the course is `this_copy`.
pub(crate) fn run(root: &Path, source: Option<&Path>, this_copy: Option<&Path>) -> Result<String> {
    match (source, Git::of(root)) {
        (None, Some(git)) => from_git(root, &git),
        _ => from_files(root, source.or(this_copy).context(NO_SOURCE)?),
    }
}

fn from_files(root: &Path, source: &Path) -> Result<String> {
    let kind = "a copy of the course. To add a teacher's handout, use `cargo course add`";
    let new = unanswered(source::read(source, |path| path == COURSE_MANIFEST, kind)?);
    let own = source::in_checkout(root, new.keys())?;
    refuse_if_older(&own, &new)?;
    let plan = Plan::from_to(&own, &new, None);
    if !install::has_work(root, &plan) {
        return Ok("Your checkout has that course already.\n".to_owned());
    }
    let summary = install::run(root, &plan, &[], || Ok(()))?;
    let source = source.display();
    Ok(format!("Your checkout now has the course of {source}. {ANSWERS_KEPT}\n{summary}"))
}

fn from_git(root: &Path, git: &Git) -> Result<String> {
    let (remote, newest) = (git.remote, git.fetch()?);
    let base = git.base_with(&newest);
    if base.as_ref() == Some(&newest) {
        let advice = format!(" If that is your own repository, name your teacher's: {ADD_REMOTE}");
        let advice = if remote == "origin" { &advice } else { "" };
        return Ok(format!("Your checkout has all that `{remote}` has.{advice}\n"));
    }
    let new = git.files(&newest, |_| true)?;
    let base = base.map(|commit| git.files(&commit, |_| true)).transpose()?;
    if let Some(file) = first_answer(&new, base.as_ref()) {
        bail!(
            "in `{remote}`, {file} is not its starter, so nothing was changed. If that is your own \
             answer, `git pull` brings it in, and the course needs a remote of its own: {ADD_REMOTE}. \
             If not, show this to your teacher"
        );
    }
    let new = unanswered(new);
    let known = || new.keys().chain(base.iter().flat_map(Files::keys));
    let own = source::in_checkout(root, known())?;
    refuse_if_older(&own, &new)?;

    let committed =
        git.files("HEAD", |path| source::is_always_read(path) || known().any(|it| it == path))?;
    let [plan, for_history] =
        [&own, &committed].map(|files| Plan::from_to(files, &new, base.as_ref()));
    let summary = install::run(root, &plan, &[], || git.merge(&newest, &for_history))?;
    Ok(format!("The course is updated. {ANSWERS_KEPT}\n{summary}"))
}

/// The first file that somebody has answered. A starter that the teacher forgot to refresh is none.
fn first_answer(files: &Files, base: Option<&Files>) -> Option<String> {
    let is_answer = |file: &String, starter| {
        let text = files.get(file);
        text.is_some()
            && !is_same_text(text, Some(starter))
            && !is_same_text(text, base.and_then(|it| it.get(file)))
    };
    starters(files).into_iter().find(|(file, (_, starter))| is_answer(file, starter)).map(|it| it.0)
}

/// An archive has no date. But a newer course lists every earlier starter that an older one lists.
fn refuse_if_older(own: &Files, new: &Files) -> Result<()> {
    let remembered = earlier_starters(new.iter());
    let own = own.iter().filter(|(path, _)| new.contains_key(*path));
    let forgets = earlier_starters(own).iter().any(|line| !remembered.contains(line));
    ensure!(
        new.contains_key("crates/updater/Cargo.toml") && !forgets,
        "that is an older course than the one that you are running, so nothing was changed"
    );
    Ok(())
}
