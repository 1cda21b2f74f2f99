//! Keep the history of a game, so that any earlier court can be had again. The fields are yours to choose.
//!
//! `court.step(pushes)` gives the next court, and a `Court` is `Copy`. Tick 0 is `start`, and tick 1 is the
//! court after the first pushes. The present is the latest tick.
//!
//! - `record` adds one tick after the present.
//! - `court_at` gives the court at a tick, from 0 to the present.
//! - `go_back` makes such a tick the present. All that came after it is forgotten.
//!
//! A history may have 20,000 ticks, and then two limits matter:
//!
//! - No call of yours calls `step` more than 100 times.
//! - Recording 20,000 ticks asks for at most 400,000 bytes of memory, which is 20 for each tick. A `Court` has 32
//!   bytes, and two pushes have 2. Memory that is freed again counts too, so a `Vec` that grows by `push` counts
//!   about three times its final size.
//!
//! Check it with `cargo course check rollback/rewind`.

use rollback::{Court, Push};

pub struct History {}

impl History {
    pub fn new(start: Court) -> History {
        todo!()
    }

    pub fn record(&mut self, pushes: [Push; 2]) {
        todo!()
    }

    pub fn court_at(&self, tick: usize) -> Court {
        todo!()
    }

    pub fn go_back(&mut self, tick: usize) {
        todo!()
    }
}
