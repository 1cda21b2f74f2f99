use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use lesson_kit::exercise::Exercise;
use notify::{RecursiveMode, Watcher};

use super::check::write_verdicts_if_started;
use super::hint::write_hints;
use super::overview::write_next_step;
use crate::checkout::Checkout;
use crate::exit::{Error, Exit};
use crate::progress::Progress;
use crate::standing::Standing;
use crate::syllabus::Syllabus;
use crate::{child, marking};

/// The system does not announce every save: not on a network drive, nor in a folder that has been
/// replaced. So the files are also looked at this often.
const POLL_EVERY: Duration = Duration::from_millis(200);
/// Some editors empty a file and then fill it, and only the end of that is worth checking.
const SETTLE: Duration = Duration::from_millis(20);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
const PROMPT: &str = "Waiting for a save. Or type h (hint), c (check) or q (quit), then Enter.";

enum Wake {
    MaybeSaved,
    Typed(String),
}

pub(crate) fn run(syllabus: &Syllabus, polls: bool) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?.with_recipes();
    let (sender, events) = mpsc::channel();
    let _watcher = if polls { None } else { watch_files(&checkout, sender.clone()).ok() };
    listen_to_keyboard(sender.clone());

    let mut seen = answers(&checkout);
    let first = Standing::of(&checkout)?.in_hand(&checkout);
    let mut in_hand = show(&checkout, first.into_iter().collect())?;
    loop {
        child::unless_interrupted()?;
        match events.recv_timeout(POLL_EVERY) {
            Ok(Wake::Typed(line)) => match (line.trim().to_lowercase().as_str(), in_hand) {
                ("q" | "quit", _) => return Ok(Exit::Success),
                ("h" | "hint", Some(it)) => {
                    write_hints(&mut anstream::stdout(), &checkout, it, false)?;
                }
                ("c" | "check" | "" | "h" | "hint", _) => {
                    in_hand = show(&checkout, in_hand.into_iter().collect())?;
                }
                _ => writeln!(io::stdout(), "That is not a command here. {PROMPT}")?,
            },
            Ok(Wake::MaybeSaved) | Err(_) if answers(&checkout) == seen => {}
            Ok(Wake::MaybeSaved) | Err(_) => {
                thread::sleep(SETTLE);
                let before = std::mem::replace(&mut seen, answers(&checkout));
                let pairs = checkout.exercises().zip(before.iter().zip(&seen));
                let saved = pairs.filter(|(_, (old, new))| old != new).map(|(it, _)| it);
                in_hand = show(&checkout, saved.collect())?;
            }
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

fn answers(checkout: &Checkout) -> Vec<Option<String>> {
    checkout.exercises().map(|exercise| checkout.read(&exercise.file()).ok()).collect()
}

/// Has the system announce saves, which is quicker than looking for them.
fn watch_files(checkout: &Checkout, sender: Sender<Wake>) -> notify::Result<impl Watcher> {
    let on_event = move |event: notify::Result<notify::Event>| {
        // Reading a file is an event too, and would wake the reader for ever.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = sender.send(Wake::MaybeSaved);
        }
    };
    let mut watcher = notify::recommended_watcher(on_event)?;
    // From above, since editors replace files and Git replaces folders.
    watcher.watch(&checkout.path("crates"), RecursiveMode::Recursive)?;
    Ok(watcher)
}

fn listen_to_keyboard(sender: Sender<Wake>) {
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(Wake::Typed(String::from_utf8_lossy(&line).into())))
    });
}
