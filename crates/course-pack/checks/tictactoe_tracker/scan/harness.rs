//! Joins the student's file to its check.

pack_macros::harness!("tictactoe-tracker/scan", answer::winner);
