//! Says what is about to run, so that another process can tell where this one stuck or died, and
//! which tick a print belongs to.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

static LISTENER: OnceLock<fn(Activity)> = OnceLock::new();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Activity {
    #[default]
    Starting,
    /// This tick for the first time, and then the keys that came after it.
    Tick(u32),
    /// A key that the player pressed or let go after this tick.
    Key(u32),
    /// This tick on a copy, to show what it will do.
    Previewing(u32),
    /// The picture and the panels of this tick.
    Drawing(u32),
    /// Ticks up to this one, which have all run before.
    Recalling(u32),
}

impl Activity {
    /// A process has one listener, as it has one output.
    pub(crate) fn announce_to(listener: fn(Self)) {
        LISTENER.get_or_init(|| listener);
    }

    pub(crate) fn announce(self) {
        if let Some(listener) = LISTENER.get() {
            listener(self);
        }
    }
}
