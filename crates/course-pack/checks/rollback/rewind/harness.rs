//! Joins the student's file to its check.

use answer::History;
use course_pack::checks::rollback::rewind::boxed;

pack_macros::harness!("rollback/rewind", |start| {
    boxed(History::new(start), History::record, History::court_at, History::go_back)
});
