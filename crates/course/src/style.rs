//! Colour. `anstream` leaves it out where it is not wanted.

use anstyle::{AnsiColor, Style};
use checker::progress::Progress;

pub(crate) const BOLD: Style = Style::new().bold();

pub(crate) fn of(status: Progress) -> Style {
    match status {
        Progress::Passed => AnsiColor::Green.on_default().bold(),
        Progress::Failed | Progress::Missing => AnsiColor::Red.on_default().bold(),
        Progress::Unchecked => AnsiColor::Yellow.on_default(),
        Progress::NotStarted => Style::new(),
    }
}
