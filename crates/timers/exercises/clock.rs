//! Write the clock that turns the lengths of frames into ticks. Its fields are yours to choose.
//!
//! `advance` is called once for each frame, with the time since the frame before.
//!
//! - It returns how many ticks are due now. All the ticks so far are always exactly the whole periods
//!   in the time so far, to the nanosecond, even after an hour.
//! - A frame that is longer than 250 ms counts as exactly 250 ms. The rest of it is forgotten.
//! - `blend` is the time that no tick has used yet, as a part of a period: 0 just after a tick, and
//!   nearly 1 just before the next. It may be wrong by 0.001.
//!
//! A period is from 1 ms to 10 s. A frame is from nothing to a day.
//!
//! ```text
//! period 100 ms    frame   30    90    0     290   30
//!                  ticks   0     1     0     2     1
//!                  blend   0.3   0.2   0.2   0.7   0.0
//! ```
//!
//! Check it with `cargo course check timers/clock`.

use std::time::Duration;

pub struct Clock {}

impl Clock {
    pub fn new(period: Duration) -> Clock {
        todo!()
    }

    pub fn advance(&mut self, frame: Duration) -> u32 {
        todo!()
    }

    pub fn blend(&self) -> f32 {
        todo!()
    }
}
