//! Joins the student's file to its check.

pack_macros::harness!("breaker/look-ahead", course_pack::look_ahead_answer!(answer));
