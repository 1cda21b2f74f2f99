//! Runs a replay, and prints its states.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lesson_kit::{Document, Finding, Lesson, Playthrough, Replay, ReplayError, Trial, text};

/// A run that is over sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Options {
    /// Print the start and every tick, not only the end
    #[arg(long)]
    trace: bool,
    /// Print each state as one line of JSON
    #[arg(long)]
    json: bool,
}

/// What was found, unless the file could not be used or the output could not be written.
pub(crate) type Ending = Result<io::Result<Vec<Finding>>, ReplayError>;

pub(crate) fn play<G: Lesson>(document: Document, options: Options) -> Ending {
    Ok(watch(&Replay::<G>::from_document(document)?, options))
}

fn watch<G: Lesson>(replay: &Replay<G>, options: Options) -> io::Result<Vec<Finding>> {
    let mut out = BufWriter::new(io::stdout().lock());
    // A trace on the terminal is its own sign of progress.
    let wants_bar = io::stderr().is_terminal() && !(options.trace && io::stdout().is_terminal());
    let (started, mut bar) = (Instant::now(), None);

    let (end, findings) = replay.watch(|trial| {
        if wants_bar && started.elapsed() > PATIENCE {
            bar.get_or_insert_with(|| progress_bar(replay.script.ticks()))
                .set_position(trial.ticks().into());
        }
        if options.trace { print(&mut out, trial, options) } else { Ok(()) }
    })?;
    drop(bar);

    if !options.trace {
        print(&mut out, &end, options)?;
    }
    out.flush()?;
    Ok(findings)
}

fn progress_bar(ticks: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} tick {human_pos} of {human_len}");
    ProgressBar::new(ticks.into()).with_style(style.expect("the template is valid"))
}

fn print<G: Lesson>(out: &mut impl Write, trial: &Trial<G>, options: Options) -> io::Result<()> {
    let (tick, state) = (trial.ticks(), trial.subject().state());
    if options.json {
        return writeln!(out, "{{\"tick\": {tick}, \"state\": {}}}", text::json(state));
    }
    let picture = |play: &Playthrough<G>| play.game().picture(play.state());
    let boards = match trial.twin() {
        Some(twin) => text::side_by_side(&[
            ("mistake", &picture(trial.subject())),
            ("correct", &picture(twin)),
        ]),
        None => picture(trial.subject()),
    };
    writeln!(out, "tick {tick}\n{boards}{}", text::fields(state))
}
