//! What is written below a board.

use lesson_kit::view::{Colour, Halt};
use session::Frame;

use crate::palette;

/// What a player has to press.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Device {
    Keyboard,
    /// The page has a button for each key.
    TouchScreen,
}

impl Device {
    pub(crate) fn of(is_touch_screen: bool) -> Self {
        if is_touch_screen { Self::TouchScreen } else { Self::Keyboard }
    }
}

/// With no device, it gives no advice, since no key would work.
pub(crate) fn of_halt(halt: &Halt, device: Option<Device>) -> (String, Colour) {
    let [restart, pause] = match device {
        Some(Device::Keyboard) => ["  R plays again.", "  P continues."],
        Some(Device::TouchScreen) => ["  Restart plays again.", "  Pause continues."],
        None => ["", ""],
    };
    match halt {
        Halt::Won(words) => (format!("★ {words}{restart}"), palette::GREEN),
        Halt::Lost(words) => (format!("✖ {words}{restart}"), palette::RED),
        Halt::Drawn => (format!("A draw.{restart}"), palette::AMBER),
        Halt::Paused => (format!("Paused.{pause}"), palette::AMBER),
        _ => ("The player quit.".to_owned(), palette::DIM),
    }
}

pub(super) fn help(frame: &Frame, device: Option<Device>) -> String {
    let lines = frame.report.key_help.iter().filter(|_| device == Some(Device::Keyboard));
    Vec::from_iter(lines.map(|(keys, does)| format!("{keys}: {does}"))).join("      ")
}
