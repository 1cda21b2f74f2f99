//! Give Snake a pause. No listing shows this: the lesson's "Where it goes wrong" says what to look out for.
//!
//! The app has a `Model` resource. As in `wire-input`, `plugin` adds systems that call `model.wish` for each press of an
//! arrow, and `model.tick` for each period. At 10, 60 and 240 frames a second, all of this is true too:
//!
//! - A press of Space pauses a running game, and resumes a paused one. Its repeats and its release mean nothing.
//! - An arrow that is pressed in a pause is no wish. Keys count in their order, even within one frame.
//! - A `KeyboardFocusLost` message pauses the game. It never resumes it.
//! - A frame is paused if the game is paused after all its keys. Such a frame has no ticks.
//! - A paused frame throws away the time that no tick has used. So after it, a whole period passes before the next tick,
//!   counted from the start of the frame that resumes.
//!
//! `KeyboardFocusLost` is read with a `MessageReader`. No frame has both it and a key. You may keep an accumulator of your
//! own, and add `delta()` of `Res<Time>` to it. Or use that of `Time<Fixed>`, with `overstep()` and `discard_overstep(time)`.
//!
//! Check it with `cargo course check wiring/wire-pause`.

use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use state_core::Direction;
use wiring::Model;

/// Adds the systems that give the model its keys and its ticks, unless it is paused.
pub fn plugin(app: &mut App) {
    todo!()
}
