//! `course replay`: runs a replay, and prints its states.
//!
//! A student's own game is not in `course`, so their own program is asked to do it.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    Document, Finding, Lesson, Planted, Playthrough, Replay, ReplayError, Trial, panics,
    read_replay, text,
};

/// Holds a [`ReplayRequest`] as JSON.
pub const REQUEST_VARIABLE: &str = "COURSE_REPLAY";

#[derive(Serialize, Deserialize)]
pub struct ReplayRequest {
    pub file: PathBuf,
    /// Prints every tick, and not only the last.
    pub trace: bool,
    pub json: bool,
}

/// What was found, unless the file could not be used or the output could not be written.
pub type ReplayResult = Result<io::Result<Vec<Finding>>, ReplayError>;
/// Is told how many ticks have been played, and of how many.
pub type OnProgress<'a> = &'a mut dyn FnMut(u32, u32);

impl ReplayRequest {
    /// A line of a message about the file.
    pub fn about(&self, what: &dyn fmt::Display) -> String {
        format!("{}: {what}", text::printable(&self.file.display().to_string()))
    }
}

/// The rest of a program's `main`, if `course replay` has started it.
pub fn if_asked<G: Lesson>() -> Option<ExitCode> {
    let request: ReplayRequest = serde_json::from_str(&env::var(REQUEST_VARIABLE).ok()?).ok()?;
    let ending = read_replay(&request.file).and_then(|text| {
        play::<G>(Document::parse(&text)?, &Planted::default(), &request, &mut |_, _| {})
    });
    let error = match ending {
        Ok(Ok(findings)) => {
            findings.iter().for_each(|finding| eprintln!("{}", request.about(finding)));
            return Some(ExitCode::from(u8::from(!findings.is_empty())));
        }
        Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Some(ExitCode::SUCCESS);
        }
        Ok(Err(error)) => format!("cannot write the output: {error}"),
        Err(error) => request.about(&error),
    };
    eprintln!("error: {error}");
    Some(ExitCode::from(2))
}

pub fn play<G: Lesson>(
    document: Document,
    planted: &Planted,
    request: &ReplayRequest,
    progress: OnProgress,
) -> ReplayResult {
    Ok(watch(&Replay::<G>::from_document(document, planted)?, request, progress))
}

fn watch<G: Lesson>(
    replay: &Replay<G>,
    request: &ReplayRequest,
    progress: OnProgress,
) -> io::Result<Vec<Finding>> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (end, findings) = replay.watch(|trial| {
        progress(trial.ticks(), replay.script.ticks());
        if request.trace { print(&mut out, trial, request) } else { Ok(()) }
    })?;
    progress(replay.script.ticks(), replay.script.ticks());
    if !request.trace {
        print(&mut out, &end, request)?;
    }
    out.flush()?;
    Ok(findings)
}

fn print<G: Lesson>(
    out: &mut impl Write,
    trial: &Trial<G>,
    request: &ReplayRequest,
) -> io::Result<()> {
    let (tick, state) = (trial.ticks(), trial.subject().state());
    if request.json {
        return writeln!(out, "{{\"tick\": {tick}, \"state\": {}}}", text::json(state));
    }
    let picture = |play: &Playthrough<G>| {
        let picture = panics::catch(|| play.game().picture(play.state()));
        let picture = picture.unwrap_or_else(|panic| format!("Drawing it panicked: {panic}"));
        if picture.ends_with('\n') { picture } else { picture + "\n" }
    };
    let boards = match trial.twin() {
        Some(twin) => text::side_by_side(&[
            ("mistake", &picture(trial.subject())),
            ("correct", &picture(twin)),
        ]),
        None => picture(trial.subject()),
    };
    writeln!(out, "tick {tick}\n{boards}{}", text::fields(state))
}
