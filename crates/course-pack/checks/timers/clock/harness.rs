//! Joins the student's file to its check.

use answer::Clock;
use course_pack::checks::timers::clock::run;

pack_macros::harness!("timers/clock", |period, frames| {
    run(Clock::new(period), frames, Clock::advance, Clock::blend)
});
