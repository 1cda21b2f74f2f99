use lesson_kit::Outcome;
use lesson_kit::view::Colour;

use crate::palette;

/// What became of a press, as the Wishes panel and the lane of keys both show it.
pub(super) fn describe(outcome: Outcome) -> (String, Colour) {
    match outcome {
        Outcome::Queued => ("queued for a tick".to_owned(), palette::BLUE),
        Outcome::Committed(tick) => (format!("committed by tick {tick}"), palette::GREEN),
        Outcome::Immediate => ("acted at once, with no tick".to_owned(), palette::RED),
        Outcome::Replaced => ("replaced by a later key".to_owned(), palette::AMBER),
        Outcome::Dropped(why) => (format!("dropped: {why}"), palette::RED),
    }
}
