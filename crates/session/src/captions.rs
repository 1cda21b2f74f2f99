//! What a player is told of a game that has stopped.

use lesson_kit::view::{Colour, Halt, palette};

use crate::{Action, Frame, Report, Run};

/// What a player has to press.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keyboard,
    /// The page has a button for each key.
    TouchScreen,
}

impl Device {
    pub fn of(is_touch_screen: bool) -> Self {
        if is_touch_screen { Self::TouchScreen } else { Self::Keyboard }
    }
}

/// For a game with no panels. With no device it gives no advice, since no key would work.
pub fn of(frame: &Frame, device: Option<Device>, can_pause: bool) -> Option<(String, Colour)> {
    let Frame { pictures, report } = frame;
    if let Some(finding) = report.findings.first() {
        return Some((format!("✖ {}", finding.fault).replace('`', "\""), palette::RED));
    }
    match &pictures.first()?.status.halt {
        Some(halt) => of_halt(halt, report, device),
        None if report.run == Run::Frozen => {
            let has_key = can_pause && device == Some(Device::Keyboard);
            let key = has_key.then(|| Action::Pause.key_name(&report.bound));
            Some((with_advice("Paused.", key, "continues"), palette::BLUE))
        }
        None => None,
    }
}

/// A game that draws its own ending gives no words, and gets no caption.
pub fn of_halt(halt: &Halt, report: &Report, device: Option<Device>) -> Option<(String, Colour)> {
    let restart = device.map(|device| match device {
        Device::Keyboard => Action::Restart.key_name(&report.bound),
        Device::TouchScreen => "Restart".to_owned(),
    });
    let ended = |words: &str| with_advice(words, restart.clone(), "plays again");
    let own_pause = report.keys.iter().find(|key| key.word == "pause");
    let pause = device.zip(own_pause).map(|(device, key)| match device {
        Device::Keyboard => key.name.clone(),
        Device::TouchScreen => "Pause".to_owned(),
    });
    Some(match halt {
        Halt::Won(words) | Halt::Lost(words) if words.is_empty() => return None,
        Halt::Won(words) => (ended(&format!("★ {words}")), palette::GREEN),
        Halt::Lost(words) => (ended(&format!("✖ {words}")), palette::RED),
        Halt::Drawn => (ended("A draw."), palette::AMBER),
        Halt::Paused => (with_advice("Paused.", pause, "continues"), palette::AMBER),
        _ => ("The player quit.".to_owned(), palette::DIM),
    })
}

/// The view's labels, on one line.
pub fn help(report: &Report, device: Option<Device>) -> String {
    let lines = report.labelled_keys.iter().filter(|_| device == Some(Device::Keyboard));
    Vec::from_iter(lines.map(|(keys, does)| format!("{keys}: {does}"))).join("      ")
}

fn with_advice(words: &str, key: Option<String>, does: &str) -> String {
    key.map_or_else(|| words.to_owned(), |key| format!("{words}  {key} {does}."))
}
