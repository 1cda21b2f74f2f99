//! An accumulator, in whole nanoseconds.

use std::time::Duration;

/// After a stall, the program goes on from where it was, and does not race to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Debug)]
pub struct Clock {
    period: Duration,
    /// Time that has passed, and that no tick has used yet. It is always less than a period.
    spare: Duration,
}

impl Clock {
    /// A clock at which no time has passed.
    pub fn new(period: Duration) -> Clock {
        Clock { period, spare: Duration::ZERO }
    }

    /// Takes the length of a frame, and returns how many ticks are now due.
    pub fn advance(&mut self, frame: Duration) -> u32 {
        self.spare += frame.min(LONGEST_FRAME);
        let ticks = (self.spare.as_nanos() / self.period.as_nanos()) as u32;
        self.spare -= self.period * ticks;
        ticks
    }

    /// How much of the way to the next tick has passed, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.spare.div_duration_f32(self.period)
    }
}
