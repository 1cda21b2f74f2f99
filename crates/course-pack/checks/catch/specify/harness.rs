//! Joins the student's file to its check.

pack_macros::harness!("catch/specify", answer::laws);
