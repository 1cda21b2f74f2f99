//! The commands that are programs of their own, so that no student builds them before they are
//! needed, and what those programs ask of `course`.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use checker::checkout::{Checkout, course_root};
use checker::exit::{Error, Exit};
use checker::listing::Listing;
use checker::progress::Progress;
use checker::syllabus::Syllabus;

use crate::statuses;

/// If another program has this command, runs it with the whole command line.
pub(crate) fn run_if_asked(syllabus: &Syllabus) -> Option<Result<ExitCode, Error>> {
    let mut words: Vec<OsString> = env::args_os().skip(1).collect();
    if let [help, command] = &words[..]
        && help == "help"
    {
        words = vec![command.clone(), "--help".into()];
    }
    let package = launcher::package_for(words.first()?)?;
    Some(run_tool(syllabus, package, &words))
}

fn run_tool(syllabus: &Syllabus, package: &str, words: &[OsString]) -> Result<ExitCode, Error> {
    let here = Checkout::find(syllabus).ok().filter(|it| it.path("crates/course").is_dir());
    let root = here.as_ref().map_or_else(|| course_root(), |it| Ok(it.root()))?;
    let run = || {
        launcher::build(root, package)?;
        let mut tool = launcher::tool(root, package);
        launcher::exec(tool.args(words).env("COURSE_PROGRAM", env::current_exe()?))
    };
    run().map_err(Error::cannot("run this command"))
}

pub(crate) fn print_syllabus(syllabus: &Syllabus) -> Result<Exit, Error> {
    writeln!(io::stdout(), "{}", serde_json::json!(Listing::of(syllabus)))?;
    Ok(Exit::Success)
}

/// An older release's `update` asks this of the new course, so it must stay as it is.
pub(crate) fn print_outdated_passes(syllabus: &Syllabus) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let passed = checkout.exercises().filter(|it| Progress::of(&checkout, it) == Progress::Passed);
    for exercise in statuses::outdated(&checkout, passed.collect()) {
        writeln!(io::stdout(), "{}", exercise.id)?;
    }
    Ok(Exit::Success)
}
