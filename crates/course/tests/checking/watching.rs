//! `course watch`.

use std::fs;

use crate::student::{CRASHES, Student, TAIL_ALWAYS_SOLID};

#[test]
fn watch_checks_each_save_and_moves_on() {
    for line in ["watch", "watch --poll"] {
        let student = Student::with_source();
        let mut watch = student.start(line);
        watch.wait_for("Waiting for a save");
        student.answer(TAIL_ALWAYS_SOLID);
        watch.wait_for("snake/crashes: not yet");
        watch.type_line("h");
        watch.wait_for("Is the tail still there?");
        student.write(&CRASHES.file(), CRASHES.solution);
        watch.wait_for("snake/crashes: passed");
        watch.wait_for("Next: snake/whole-game");
        watch.type_line("q");
        assert!(watch.child.wait().unwrap().success());
    }
}

#[test]
fn watch_hears_saves_in_a_folder_that_was_replaced() {
    let student = Student::with_source();
    let watch = student.start("watch");
    watch.wait_for("Waiting for a save");
    fs::remove_dir_all(student.root.join("crates/snake/exercises")).unwrap();
    watch.wait_for("snake/crashes: missing");
    student.answer(TAIL_ALWAYS_SOLID);
    watch.wait_for("snake/crashes: not yet");
    student.write(&CRASHES.file(), CRASHES.solution);
    watch.wait_for("snake/crashes: passed");
}
