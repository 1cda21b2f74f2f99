//! Build the lights of a pedestrian crossing, from nothing. The design is yours.
//!
//! Write a type that implements `Game`, as the lesson's elevator does. Design its `State` and its
//! `Decision`, and give each `#[derive(Clone, Debug, PartialEq)]`. `Wishes` is a `Latest`, a `Queue`
//! or a `Held`. There is only one button, so write `type Key = ();`. The type `()` has one value,
//! which is also written `()`.
//!
//! Only the picture is judged. It is one of four texts: `green` (cars go), `green wait` (somebody
//! has called), `amber` (the yellow light) and `walk`.
//!
//! - The lights start at `green`, and stay so until somebody calls, however long that takes.
//! - A press is a call if the picture is `green` at that moment. Any other press means nothing.
//!   So does a release, and so does holding the button. Several calls before one tick are one call.
//! - The tick after a call shows `green wait`. It ends as soon as the cars have had 4 or more
//!   pictures in a row of `green` or `green wait`.
//! - Then come 2 pictures of `amber`, 3 of `walk`, and `green` again.
//!
//! ```text
//! tick   early call      late call
//!  0     green (press)   green
//!  1     green wait      green
//!  2     green wait      green
//!  3     green wait      green
//!  4     amber           green (press)
//!  5     amber           green wait
//!  6     walk            amber
//! ```
//!
//! `laws` may return an empty list. Any laws that you give are checked too.
//!
//! Check it with `cargo course check state-core/crossing`.

use lesson_kit::BlackBox;

/// Return `BlackBox::of(your_game)`. That hides your types from the check.
pub fn new_game() -> BlackBox<()> {
    todo!()
}
