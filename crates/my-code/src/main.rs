//! `cargo course lab` writes this program's `main`, and builds it again on each save.

include!(env!("COURSE_LAB_MAIN"));
