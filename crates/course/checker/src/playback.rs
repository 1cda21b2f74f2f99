//! Runs a replay of a game that `course` has, with a progress bar if it is long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lesson_kit::playback::{self, ReplayRequest, ReplayResult};
use lesson_kit::{Document, Lesson, Planted};

/// A run that is over sooner than this shows no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

pub(crate) fn play<G: Lesson>(
    document: Document,
    planted: &Planted,
    request: &ReplayRequest,
) -> ReplayResult {
    // A trace on the terminal is its own sign of progress.
    let wants_bar = io::stderr().is_terminal() && !(request.trace && io::stdout().is_terminal());
    let (started, mut bar) = (Instant::now(), None);
    playback::play::<G>(document, planted, request, &mut |played, ticks| {
        if played == ticks {
            bar = None;
        } else if wants_bar && started.elapsed() > BAR_DELAY {
            bar.get_or_insert_with(|| progress_bar(ticks)).set_position(played.into());
        }
    })
}

fn progress_bar(ticks: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} tick {human_pos} of {human_len}");
    ProgressBar::new(ticks.into()).with_style(style.expect("the template is valid"))
}
