use std::io::{self, BufRead, IsTerminal, Write};
use std::thread;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::marking;
use checker::progress::Progress;
use checker::syllabus::Syllabus;
use lesson_kit::exercise::Exercise;

use super::check::write_verdicts_if_started;
use super::hint::write_hints;
use super::overview::write_next_step;
use crate::saves::{self, SaveEvent, Saves};
use crate::statuses::Statuses;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
const PROMPT: &str = "Waiting for a save. Or type h (hint), c (check) or q (quit), then Enter.";

pub(crate) fn run(syllabus: &Syllabus, only_polls: bool) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let mut saves = Saves::new(checkout.root(), saves::answer_files(&checkout), only_polls);
    listen_to_keyboard(saves.sender());

    let first = Statuses::of(&checkout)?.current(&checkout);
    let mut current = check_and_print(&checkout, first.into_iter().collect())?;
    loop {
        match saves.wait()? {
            SaveEvent::Message(line) => match (line.trim().to_lowercase().as_str(), current) {
                ("q" | "quit", _) => return Ok(Exit::Success),
                ("h" | "hint", Some(it)) => {
                    write_hints(&mut anstream::stdout(), &checkout, it, false)?;
                }
                ("c" | "check" | "" | "h" | "hint", _) => {
                    current = check_and_print(&checkout, current.into_iter().collect())?;
                }
                _ => writeln!(io::stdout(), "That is not a command here. {PROMPT}")?,
            },
            SaveEvent::Saved(files) => {
                current = check_and_print(&checkout, saves::exercises_in(&checkout, &files))?;
            }
        }
    }
}

/// Checks these and shows the verdicts. Returns the exercise that the student is now on.
fn check_and_print(
    checkout: &Checkout,
    exercises: Vec<&'static Exercise>,
) -> Result<Option<&'static Exercise>, Error> {
    let result = marking::check_answers(checkout, &exercises);
    let statuses = Statuses::of(checkout)?;
    let mut out = anstream::stdout().lock();
    if io::stdout().is_terminal() {
        write!(out, "{CLEAR_SCREEN}")?;
    }
    let all = match result {
        // The student can fix the cause and continue.
        Err(Error::Unusable(why)) => writeln!(out, "error: {why}").map(|()| Vec::new())?,
        other => other?,
    };
    write_verdicts_if_started(&mut out, checkout, &all)?;
    let failed = all.iter().find(|checked| checked.status == Progress::Failed);
    if failed.is_none() {
        write_next_step(&mut out, checkout, &statuses)?;
        writeln!(out)?;
    }
    writeln!(out, "{PROMPT}")?;
    Ok(failed.map(|checked| checked.exercise).or_else(|| statuses.current(checkout)))
}

fn listen_to_keyboard(send: impl Fn(String) + Send + 'static) {
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.for_each(|line| send(String::from_utf8_lossy(&line).into()));
    });
}
