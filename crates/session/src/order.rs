//! What goes into a session, and what it says back at once.

use lesson_kit::view::{Keycap, Point, Sound};
use serde::{Deserialize, Serialize};

use crate::SavedGame;

/// Something for a session to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// A key of the keyboard went down. In the past, one that plays starts a new future, and
    /// replaces the keys that were waiting there.
    Press(Keycap),
    /// It came up.
    Release(Keycap),
    /// Every key and the pointer came up, as when the window loses the focus.
    ReleaseAll,
    /// The pointer went down at this place on the canvas.
    Touch(Point),
    /// It moved there while it was down. A place off the board ends the line that it draws.
    Drag(Point),
    /// It moved there while it was up.
    Hover(Point),
    /// It came up.
    Lift,
    /// One [period](crate::Session::period) has passed. Only a [running](Run::Running) game ticks.
    Tick,
    /// Freezes the clock, or runs a frozen one.
    FreezeOrRun,
    /// Runs the clock, or freezes a running one. A waiting clock runs.
    RunOrFreeze,
    /// Stops a running clock until the player's next key.
    Wait,
    /// Freezes the clock, and goes on to the next tick in which something happens. At the end of
    /// history, it makes a tick only if a running clock would.
    Step,
    /// The same, backward.
    StepBack,
    /// Freezes the clock at this tick, or at the end of history if that comes first.
    Jump(u32),
    /// Goes to the end of history, where the clock waits for the player.
    JumpToEnd,
    /// Starts again. A game that has a [seed](lesson_kit::Lesson::seed) gets this one, and a new
    /// history. A press of R keeps both.
    Restart(u32),
}

/// Whether [`Order::Tick`] does anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Run {
    /// Stopped until the player's next key.
    #[default]
    Waiting,
    /// Ticks happen.
    Running,
    /// Like running, but a tick would have nothing to do until the player acts.
    Resting,
    /// Stopped until told otherwise. Keys are still recorded as wishes.
    Frozen,
}

/// A result of an order, which the session's owner may have to act on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The order has replaced history. This is the game as it was before.
    SetAside(SavedGame),
    /// The player has quit by a key of the game's own.
    Quit,
    /// A tick of the running clock has made this sound. Music with an empty name ends the music.
    Sound(Sound),
    /// This is the highest score of the session so far. See [`Look::best`](crate::Look::best).
    Score(u64),
}

impl Run {
    /// Whether the player would say that the clock runs.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running | Self::Resting)
    }

    /// Goes from `from` to `to`, and otherwise stays as it is.
    pub(crate) fn switch(&mut self, from: Self, to: Self) {
        if *self == from {
            *self = to;
        }
    }

    pub(crate) fn of_a_new_game(starts_at_once: bool) -> Self {
        if starts_at_once { Self::Running } else { Self::Waiting }
    }

    pub(crate) fn frozen_if(freeze: bool) -> Self {
        if freeze { Self::Frozen } else { Self::Running }
    }
}
