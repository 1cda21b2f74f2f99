//! Joins the student's file to its check.

use answer::Chart;
use course_pack::checks::timers::chart::run;

pack_macros::harness!("timers/chart", |length, samples| {
    run(Chart::new(length), samples, Chart::push, |it| (it.average(), it.maximum()))
});
