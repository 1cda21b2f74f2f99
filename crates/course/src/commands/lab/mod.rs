//! Opens the lab, and updates it after each of the student's saves.
//!
//! The lab holds none of their code. One thread builds that into a child for the lab to run, and
//! another checks it, so that neither waits for the other.

mod code;
mod package;
mod program;
mod selection;
mod sheet;
mod verdicts;

use std::ffi::OsString;
use std::thread;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;
use checker::{child, naming};

use self::code::CodeBuilder;
use self::selection::Selection;
use crate::open_lab::{self, LabPipe};
use crate::saves::{self, Saves};

pub(crate) fn run(
    syllabus: &Syllabus,
    with: &[String],
    arguments: &[OsString],
) -> Result<Exit, Error> {
    let named =
        with.iter().map(|name| naming::find(syllabus, name)).collect::<Result<Vec<_>, _>>()?;
    let checkout = Checkout::find(syllabus)?;
    let selection = Selection::new(&checkout, &named, arguments)?;
    if !checkout.path("lab/Cargo.toml").is_file() {
        let why = "this checkout has no `lab` folder, so there is no lab to put your answers in";
        return Err(Error::Unusable(why.to_owned()));
    }
    selection.announce(&checkout)?;

    let (folder, mut lab) = open_lab::build_lab(checkout.root())?;
    let code_saves = Saves::new(checkout.root(), code::paths_to_follow(&checkout), false);
    let verdict_saves = Saves::new(checkout.root(), saves::answer_files(&checkout), false);
    let mut code = CodeBuilder::new(&checkout, selection, folder.path())?;
    let first_build = code.build_first()?;

    let (lab, input, output) =
        child::spawn_piped(lab.arg("--checkout").arg(checkout.root()).args(arguments))?;
    let pipe = LabPipe::new(input);
    first_build.iter().for_each(|message| pipe.send(message));
    let senders = [code_saves.sender(), verdict_saves.sender()];
    let first = verdicts::first_choices(&checkout, &named, arguments);

    thread::scope(|scope| {
        scope.spawn(move || {
            open_lab::relay(output, |it| senders.iter().for_each(|send| send(it.clone())));
        });
        scope.spawn(|| code.follow(code_saves, &pipe));
        scope.spawn(|| verdicts::follow(&checkout, &first, verdict_saves, &pipe));
        open_lab::wait_until_closed(lab)
    })
}
