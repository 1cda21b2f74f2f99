//! Carries out a plan: all of it, or none.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use parcel::starters::is_answer;

use crate::plan::{LOCK_FILE, Plan};
use crate::summary;

const DOES_NOT_BUILD: &str = "the course does not build with the new files, for the reason above. \
    New libraries need a network. If you have changed a lesson's `src`, first run `cargo course restore`";

/// Holds a run's summary from its first change until that summary is printed.
const PENDING_SUMMARY: &str = ".course/unfinished-update.txt";

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// The summary of an earlier run that was killed.
pub(crate) fn pending_summary(root: &Path) -> Option<String> {
    fs::read_to_string(root.join(PENDING_SUMMARY)).ok()
}

pub(crate) fn clear_pending_summary(root: &Path) {
    let _ = fs::remove_file(root.join(PENDING_SUMMARY));
}

/// A run that was killed may have written every file, but not yet built the course.
pub(crate) fn has_work(root: &Path, plan: &Plan) -> bool {
    !plan.changes.is_empty() || pending_summary(root).is_some()
}

/// What is needed to undo the changes.
struct UndoLog<'a> {
    root: &'a Path,
    /// What each file held, and what was put there.
    files: BTreeMap<String, [Option<Vec<u8>>; 2]>,
    new_folders: Vec<PathBuf>,
}

/// Returns the summary. All is undone unless `course` and `packages` build, and `finish` succeeds.
pub(crate) fn run(
    root: &Path,
    plan: &Plan,
    packages: &[&str],
    finish: impl FnOnce() -> Result<()>,
) -> Result<String> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::SeqCst))?;
    let mut folders = (1..).map(|number| format!(".course/backups/update-{number}"));
    let backup = folders.find(|it| !root.join(it).exists()).expect("numbers do not run out");
    let mut log = UndoLog { root, files: BTreeMap::new(), new_folders: Vec::new() };
    let attempt = || {
        log.apply(plan, &backup)?;
        let outdated = build_the_course(root, packages);
        ensure!(!was_interrupted(), "interrupted");
        let outdated = outdated?;
        finish().map(|()| outdated)
    };
    match { attempt }() {
        Ok(outdated) => {
            // With that copy, `restore` would put the older lessons into the newer course.
            let _ = fs::remove_dir_all(root.join(".course/last-good"));
            Ok(summary::of(plan, &backup, &outdated))
        }
        Err(error) => Err(match log.undo() {
            Ok(()) => anyhow!("{error:#}.\nYour checkout is as it was."),
            Err(why) => anyhow!(
                "{error:#}.\nGoing back failed too: {why}. Your answers are unchanged, and any other \
                 file of yours is in {backup}. Fix that cause, and run the command again."
            ),
        }),
    }
}

/// The package is named because, on Windows, the running `launcher` cannot be built again.
fn build_the_course(root: &Path, packages: &[&str]) -> Result<Vec<String>> {
    eprintln!("Building the course with the new files...");
    let cargo = |verb: &str, arguments: &[&str]| {
        let mut cargo = launcher::cargo();
        cargo.current_dir(root).args([verb, "--quiet", "--profile=course", "--package=course"]);
        let said =
            cargo.args(arguments).stderr(Stdio::inherit()).output().context("cannot run Cargo")?;
        ensure!(said.status.success(), DOES_NOT_BUILD);
        Ok(String::from_utf8_lossy(&said.stdout).into_owned())
    };
    packages.iter().try_for_each(|package| cargo("build", &["--package", package]).map(drop))?;
    Ok(cargo("run", &["--", "outdated-passes"])?.lines().map(str::to_owned).collect())
}

impl UndoLog<'_> {
    fn apply(&mut self, plan: &Plan, backup: &str) -> Result<()> {
        let lock = fs::read(self.root.join(LOCK_FILE)).ok();
        self.files.insert(LOCK_FILE.to_owned(), [lock, None]);
        for file in &plan.to_back_up {
            let bytes =
                fs::read(self.root.join(file)).with_context(|| format!("cannot read {file}"))?;
            self.put(&format!("{backup}/{file}"), Some(&bytes))?;
        }
        let pending =
            pending_summary(self.root).unwrap_or_default() + &summary::of(plan, backup, &[]);
        self.put(PENDING_SUMMARY, Some(pending.as_bytes()))?;
        plan.changes.iter().try_for_each(|(file, bytes)| self.put(file, bytes.as_deref()))
    }

    fn put(&mut self, file: &str, bytes: Option<&[u8]>) -> Result<()> {
        let path = self.root.join(file);
        let missing = path.ancestors().skip(1).take_while(|folder| !folder.exists());
        self.new_folders.extend(missing.map(Path::to_owned));
        let old = fs::read(&path).ok();
        let written = write(&path, bytes).with_context(|| format!("cannot write {file}"));
        self.files.insert(file.to_owned(), [old, fs::read(&path).ok()]);
        written
    }

    fn undo(mut self) -> io::Result<()> {
        // The backups go last, in case anything before them fails.
        let (backups, others): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|(file, _)| file.starts_with(".course/"));
        for (file, [old, written]) in others.into_iter().chain(backups) {
            let path = self.root.join(file);
            let now = fs::read(&path).ok();
            let was_answered_meanwhile = is_answer(file) && now != *written;
            if now != *old && !was_answered_meanwhile {
                write(&path, old.as_deref())?;
            }
        }
        self.new_folders.sort();
        self.new_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
        Ok(())
    }
}

fn write(path: &Path, bytes: Option<&[u8]>) -> io::Result<()> {
    let Some(bytes) = bytes else {
        fs::remove_file(path)?;
        // An empty folder among the checks would count as an exercise.
        path.ancestors().skip(1).find(|folder| fs::remove_dir(folder).is_err());
        return Ok(());
    };
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)?;
    #[cfg(unix)]
    if parcel::is_script(bytes) {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(())
}
