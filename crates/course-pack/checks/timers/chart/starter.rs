//! Keep the average and the maximum of a moving window. The fields are yours to choose.
//!
//! The window holds the last `length` samples, or all of them while there are fewer. `length` is from
//! 1 to 100,000, and a sample is any `u32`.
//!
//! - `average` and `maximum` are those of the samples in the window. With no sample, both are 0.
//! - The average is exact, to nine digits.
//! - No call goes through the window: on average, a call costs about the same for any `length`. One
//!   `push` may do a lot, if that makes later ones cheap.
//!
//! ```text
//! length 3    push      4     1     1     7     1     1     2
//!             average   4.0   2.5   2.0   3.0   3.0   3.0   1.33
//!             maximum   4     4     4     7     7     7     2
//! ```
//!
//! Check it with `cargo course check timers/chart`.

use std::collections::VecDeque;

pub struct Chart {}

impl Chart {
    pub fn new(length: usize) -> Chart {
        todo!()
    }

    pub fn push(&mut self, sample: u32) {
        todo!()
    }

    pub fn average(&self) -> f64 {
        todo!()
    }

    pub fn maximum(&self) -> u32 {
        todo!()
    }
}
