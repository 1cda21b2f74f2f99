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
use crate::saves::{Saves, Wake};
use crate::standing::Standing;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
const PROMPT: &str = "Waiting for a save. Or type h (hint), c (check) or q (quit), then Enter.";

pub(crate) fn run(syllabus: &Syllabus, polls: bool) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let mut saves = Saves::from_now(&checkout, polls);
    listen_to_keyboard(saves.teller());

    let first = Standing::of(&checkout)?.in_hand(&checkout);
    let mut in_hand = show(&checkout, first.into_iter().collect())?;
    loop {
        match saves.wait(&checkout)? {
            Wake::Told(line) => match (line.trim().to_lowercase().as_str(), in_hand) {
                ("q" | "quit", _) => return Ok(Exit::Success),
                ("h" | "hint", Some(it)) => {
                    write_hints(&mut anstream::stdout(), &checkout, it, false)?;
                }
                ("c" | "check" | "" | "h" | "hint", _) => {
                    in_hand = show(&checkout, in_hand.into_iter().collect())?;
                }
                _ => writeln!(io::stdout(), "That is not a command here. {PROMPT}")?,
            },
            Wake::Saved(saved) if saved.is_empty() => {}
            Wake::Saved(saved) => in_hand = show(&checkout, saved)?,
        }
    }
}

/// Checks these and shows the verdicts. Returns the exercise that the student is now on.
fn show(
    checkout: &Checkout,
    exercises: Vec<&'static Exercise>,
) -> Result<Option<&'static Exercise>, Error> {
    let result = marking::mark(checkout, &exercises);
    let standing = Standing::of(checkout)?;
    let mut out = anstream::stdout().lock();
    if io::stdout().is_terminal() {
        write!(out, "{CLEAR_SCREEN}")?;
    }
    let all = match result {
        // The student can mend the cause and carry on.
        Err(Error::Unusable(why)) => writeln!(out, "error: {why}").map(|()| Vec::new())?,
        other => other?,
    };
    write_verdicts_if_started(&mut out, checkout, &all)?;
    let failed = all.iter().find(|marked| marked.status == Progress::Failed);
    if failed.is_none() {
        write_next_step(&mut out, checkout, &standing)?;
        writeln!(out)?;
    }
    writeln!(out, "{PROMPT}")?;
    Ok(failed.map(|marked| marked.exercise).or_else(|| standing.in_hand(checkout)))
}

fn listen_to_keyboard(tell: impl Fn(String) + Send + 'static) {
    thread::spawn(move || {
        let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.for_each(|line| tell(String::from_utf8_lossy(&line).into()));
    });
}
