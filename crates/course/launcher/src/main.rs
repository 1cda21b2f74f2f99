//! What `cargo course` runs. `course` is built from the lessons, so it cannot run once one of
//! them is broken. This program depends on nothing, so it always can.

mod last_good;
mod running;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, io};

use last_good::{LastGood, lesson_of};
use launcher::{course_root, exec, package_for, tool};

const RESTORE_ADVICE: &str =
    "To put the lessons back, and keep a copy of your version: cargo course restore";
const GIT_ADVICE: &str = "`git status` shows which files have changed, and `git restore FILE` \
    puts one back. Without Git, a fresh download of the course has the originals.";

fn main() -> ExitCode {
    let root = course_root();
    let result = match env::args_os().nth(1) {
        Some(command) if command == "restore" => restore(root),
        // An update may fix a course that does not build.
        Some(command) if package_for(&command) == Some("updater") => {
            launcher::build(root, "updater")
                .and_then(|()| exec(tool(root, "updater").args(env::args_os().skip(1))))
        }
        _ => launch(root),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn launch(root: &Path) -> io::Result<ExitCode> {
    let launcher = env::current_exe()?;
    let course = launcher.with_file_name(format!("course{}", env::consts::EXE_SUFFIX));
    let last_good = LastGood::of(root);
    let changed = last_good.changed_files();

    // Asking Cargo takes half as long as a check, so it is skipped if nothing has changed. A moved
    // folder or a new compiler shows as a new build of this program.
    if !(changed.is_empty() && last_good.has_built(&course) && last_good.has_built(&launcher)) {
        let edited = last_good.edited_lesson_files(&changed);
        build(root, &edited)?;
        match edited.iter().find(|file| !plays_as_shipped(root, &course, file)) {
            Some(file) => eprintln!(
                "warning: the game in {} no longer plays as it did, so the checks may judge your \
                 answers wrongly.\n{RESTORE_ADVICE}\n",
                lesson_of(file).display()
            ),
            // If the copy fails, the next start is slower and `restore` has less to offer.
            None => drop(last_good.update(&changed)),
        }
    }
    exec(Command::new(running::copy_of(&course)?).args(env::args_os().skip(1)))
}

fn build(root: &Path, edited: &[&Path]) -> io::Result<()> {
    if launcher::build(root, "course").is_ok() {
        return Ok(());
    }
    let files: String = edited.iter().map(|file| format!("  {}\n", file.display())).collect();
    let advice = match edited {
        [] => GIT_ADVICE.to_owned(),
        _ => format!("These files have changed since it last worked:\n\n{files}\n{RESTORE_ADVICE}"),
    };
    Err(io::Error::other(format!(
        "the course itself does not build, and the cause is not in your answers. {advice}"
    )))
}

/// Runs the lesson's golden replay, which records the last state of a long game.
fn plays_as_shipped(root: &Path, course: &Path, edited: &Path) -> bool {
    let golden = root.join(lesson_of(edited)).join("replays/golden.toml");
    let mut replay = Command::new(course);
    replay.arg("replay").arg(&golden).stdout(Stdio::null()).stderr(Stdio::null());
    !golden.exists() || replay.status().is_ok_and(|status| status.success())
}

fn restore(root: &Path) -> io::Result<ExitCode> {
    if env::args_os().len() > 2 {
        return Err(io::Error::other(
            "`cargo course restore` takes no arguments. It puts every lesson's `src` back as it was \
             when the course last worked. To start an exercise again: cargo course reset ID",
        ));
    }
    let last_good = LastGood::of(root);
    let changed = last_good.changed_files();
    let edited = last_good.edited_lesson_files(&changed);
    if edited.is_empty() {
        println!("No lesson's `src` has changed since the course last worked. {GIT_ADVICE}");
        return Ok(ExitCode::SUCCESS);
    }
    let backup = last_good.put_back(&edited)?;
    edited.iter().for_each(|file| println!("Put back {}", file.display()));
    println!("Your version is kept in {}", backup.display());
    Ok(ExitCode::SUCCESS)
}
