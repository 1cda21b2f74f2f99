//! How many ticks a game has in a second of play.

use crate::Lesson;

/// From this many ticks a second, a few ticks are too short for anything to happen.
const FAST: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pace(f32);

impl Pace {
    pub(super) fn of<G: Lesson>(game: &G) -> Self {
        let ticks_a_second = (1.0 / game.period().as_secs_f32()).clamp(2.0, 240.0);
        // In a turn-based game, only the ticks that take a move count.
        Self(if G::view().is_turn_based { 2.0 } else { ticks_a_second })
    }

    pub(super) fn is_fast(self) -> bool {
        self.0 >= FAST
    }

    /// At least one.
    pub(super) fn ticks(self, seconds: f32) -> u32 {
        ((seconds * self.0).round() as u32).max(1)
    }
}
