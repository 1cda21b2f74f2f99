//! Joins the student's file to its check.

pack_macros::harness!("state-core/write-a-law", answer::one_column);
