//! Make the snake's head glide. For that, your systems must run at the right moments.
//!
//! The app has a `Model` resource, which a system in `FixedUpdate` ticks. It also has one entity with a `Piece`, which is
//! `Piece::Head`. All that is there before `plugin` is called, and is never replaced. The board has three or more cells each way.
//! `plugin` adds your systems, so that at the end of every frame, at any frame rate, all of this is true:
//!
//! - The head's `Transform` is on the line from its place before the last tick to its place now.
//! - It is as far along that line as `overstep_fraction()` of `Time<Fixed>` says. That is the accumulator, as a part of
//!   a period.
//! - Before the first tick, it is at the head's place.
//! - There is one exception: a head that has wrapped around the board is drawn at its new place. It does not fly across.
//! - The model is not changed.
//!
//! The head's place is `model.place_of(model.state().body.head())`. Neighbouring places are `CELL_SIZE` apart. A `Vec3` has
//! `distance(other)` and `lerp(other, fraction)`. The lesson's section "The order of systems" says when each schedule runs.
//!
//! Check it with `cargo course check wiring/wire-glide`.

use bevy::prelude::*;
use wiring::{CELL_SIZE, Model, Piece};

/// Adds the systems that move the head's entity.
pub fn plugin(app: &mut App) {
    todo!()
}
