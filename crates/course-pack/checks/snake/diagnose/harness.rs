//! Joins the student's file to its check.

pack_macros::harness!("snake/diagnose", answer::dies);
