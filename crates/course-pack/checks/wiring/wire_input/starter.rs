//! Wire Snake into Bevy: write the systems that record wishes and tick.
//!
//! The app has a `Model` resource already. `plugin` adds your systems, so that at 10, 60 and 240
//! frames a second all of this is true:
//!
//! - `model.tick()` is called once for each `model.period()` that passes. A period may be longer
//!   than a frame, or shorter.
//! - `model.wish(direction)` is called once for each press of an arrow key, in the order of the
//!   presses, and before the next tick, even a tick in the same frame. A frame may have any number
//!   of presses.
//! - Nothing else is a press: not a release, another key, or the repeat of a key that is held.
//!
//! A `KeyboardInput` message has a `key_code` such as `KeyCode::ArrowUp`, a `state` with
//! `is_pressed()`, and the flag `repeat`. `app.world().resource::<Model>()` gives you the model
//! inside `plugin`. Its period is a `Duration`, which `Time::<Fixed>::from_duration` takes.
//!
//! The check needs no window, but it builds a part of Bevy. That takes a few minutes, once.
//!
//! Check it with `cargo course check wiring/wire-input`.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use state_core::Direction;
use wiring::Model;

/// Adds the systems that give the model its keys and its ticks.
pub fn plugin(app: &mut App) {
    todo!()
}
