//! Opens the lab, and keeps it up with the student's saves.
//!
//! The lab holds none of their code. One thread builds that into a child for the lab to run, and
//! another checks it, so that neither waits for the other.

mod code;
mod line_up;
mod package;
mod program;
mod sheet;
mod verdicts;

use std::ffi::OsString;
use std::thread;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;
use checker::{child, naming};
use lesson_kit::lab_message::FromLab;

use self::code::Code;
use self::line_up::LineUp;
use crate::open_lab::{self, Channel};
use crate::saves::Saves;

pub(crate) fn run(
    syllabus: &Syllabus,
    with: &[String],
    arguments: &[OsString],
) -> Result<Exit, Error> {
    let named =
        with.iter().map(|name| naming::find(syllabus, name)).collect::<Result<Vec<_>, _>>()?;
    let checkout = Checkout::find(syllabus)?;
    let line_up = LineUp::at_the_start(&checkout, &named, arguments)?;
    if !checkout.path("lab/Cargo.toml").is_file() {
        let why = "this checkout has no `lab` folder, so there is no lab to put your answers in";
        return Err(Error::Unusable(why.to_owned()));
    }
    line_up.announce(&checkout)?;

    let (folder, mut lab) = open_lab::built_in(checkout.root())?;
    let [code_saves, verdict_saves] =
        [(); 2].map(|()| Saves::<FromLab>::from_now(&checkout, false));
    let mut code = Code::new(&checkout, line_up, folder.path())?;
    let first_build = code.build_at_the_start()?;

    let (lab, input, output) =
        child::spawn_piped(lab.arg("--checkout").arg(checkout.root()).args(arguments))?;
    let channel = Channel::new(input);
    first_build.iter().for_each(|message| channel.send(message));
    let tellers = [code_saves.teller(), verdict_saves.teller()];
    let first = verdicts::first_choices(&checkout, &named, arguments);

    thread::scope(|scope| {
        scope.spawn(move || {
            open_lab::relay(output, |it| tellers.iter().for_each(|tell| tell(it.clone())));
        });
        scope.spawn(|| code.follow(code_saves, &channel));
        scope.spawn(|| verdicts::follow(&checkout, &first, verdict_saves, &channel));
        open_lab::wait_until_closed(lab)
    })
}
