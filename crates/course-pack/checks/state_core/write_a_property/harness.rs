//! Joins the student's file to its check.

pack_macros::harness!("state-core/write-a-property", (answer::walks, answer::stays_on_the_board));
