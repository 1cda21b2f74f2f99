//! Opens the lab, and keeps it up with the student's saves.
//!
//! The lab holds none of their code. One thread builds that into a child for the lab to run, and
//! another checks it, so that neither waits for the other.

mod code;
mod line_up;
mod post;
mod program;
mod sheet;
mod verdicts;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use lesson_kit::bulletin::Errand;
use tempfile::TempDir;

use self::code::Code;
use self::line_up::LineUp;
use self::post::Post;
use crate::checkout::Checkout;
use crate::exit::{Error, Exit};
use crate::saves::Saves;
use crate::syllabus::Syllabus;
use crate::{cargo, child, naming};

pub(crate) fn run(
    syllabus: &Syllabus,
    with: &[String],
    arguments: &[OsString],
) -> Result<Exit, Error> {
    let named =
        with.iter().map(|name| naming::find(syllabus, name)).collect::<Result<Vec<_>, _>>()?;
    let checkout = Checkout::find(syllabus)?.with_recipes();
    let line_up = LineUp::at_the_start(&checkout, &named, arguments)?;
    if !checkout.path("lab/Cargo.toml").is_file() {
        let why = "this checkout has no `lab` folder, so there is no lab to put your answers in";
        return Err(Error::Unusable(why.to_owned()));
    }
    line_up.announce(&checkout)?;

    let (folder, mut lab) = copy_of(&cargo::build_lab(&checkout)?)?;
    let [code_saves, verdict_saves] = [(); 2].map(|()| Saves::<Errand>::from_now(&checkout, false));
    let mut code = Code::new(&checkout, line_up, folder.path());
    let first_build = code.build_at_the_start()?;

    let (lab, input, output) =
        child::converse(lab.arg("--checkout").arg(checkout.root()).args(arguments))?;
    let post = Post::new(input);
    first_build.iter().for_each(|bulletin| post.send(bulletin));
    let tellers = [code_saves.teller(), verdict_saves.teller()];
    let first = verdicts::first_choices(&checkout, &named, arguments);

    let status = thread::scope(|scope| {
        scope.spawn(|| post::relay(output, tellers));
        scope.spawn(|| code.follow(code_saves, &post));
        scope.spawn(|| verdicts::follow(&checkout, &first, verdict_saves, &post));
        let status = child::see_out(lab, None);
        child::interrupt();
        status
    });
    match status?.code() {
        Some(0) => Ok(Exit::Success),
        _ => Err(Error::Unusable("the lab stopped, for the reason above".to_owned())),
    }
}

/// Windows lets nothing replace a program that is running, so an open lab would stop a build.
fn copy_of(program: &Path) -> Result<(TempDir, Command), Error> {
    let cannot = || Error::cannot(format!("copy {}", program.display()));
    let beside = program.parent().unwrap_or(program);
    let folder = TempDir::with_prefix_in("open-lab-", beside).map_err(cannot())?;
    let copy = folder.path().join(program.file_name().unwrap_or_default());
    fs::copy(program, &copy).map_err(cannot())?;
    Ok((folder, Command::new(copy)))
}
