//! Joins the student's file to its check.

use answer::Tracker;
use course_pack::checks::tictactoe_tracker::own_tracker::tracking;

pack_macros::harness!("tictactoe-tracker/own-tracker", |size| {
    tracking(Tracker::new(size), Tracker::play, Tracker::undo, Tracker::winner, Tracker::can_win)
});
