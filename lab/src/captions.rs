//! What is written below a board whose game has stopped.

use lesson_kit::view::{Colour, Halt};

use crate::palette;

pub(crate) fn of_halt(halt: &Halt, is_touch_screen: bool) -> (String, Colour) {
    let [restart, pause] = if is_touch_screen { ["Restart", "Pause"] } else { ["R", "P"] };
    match halt {
        Halt::Won(words) => (format!("★ {words}  {restart} plays again."), palette::GREEN),
        Halt::Lost(words) => (format!("✖ {words}  {restart} plays again."), palette::RED),
        Halt::Drawn => (format!("A draw.  {restart} plays again."), palette::AMBER),
        Halt::Paused => (format!("Paused.  {pause} continues."), palette::AMBER),
        _ => ("The player quit.".to_owned(), palette::DIM),
    }
}
