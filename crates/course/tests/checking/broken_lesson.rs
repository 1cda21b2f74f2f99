//! A student edits a lesson's `src`, which `course` itself is built from.

use crate::student::{CRASHES, Student};

const STATE: &str = "crates/snake/src/state.rs";
const RULES: &str = "crates/snake/src/rules.rs";

#[test]
fn an_edit_that_does_not_compile_is_named_and_can_be_put_back() {
    let student = Student::with_source();
    student.write(&CRASHES.file(), CRASHES.solution);
    student.cargo("course check crashes").assert(0, &["passed"]);
    student.cargo("course restore").assert(0, &["No lesson's `src` has changed"]);

    let shipped = student.read(STATE);
    let two_players = shipped.replace("pub body: Body", "pub bodies: [Body; 2]");
    student.write(STATE, &two_players);
    student.cargo("course list").assert(2, &["not in your answers", STATE, "cargo course restore"]);

    student.cargo("course restore").assert(0, &[STATE, ".course/backups/src-1"]);
    assert_eq!(student.read(STATE), shipped);
    assert_eq!(student.read(&format!(".course/backups/src-1/{STATE}")), two_players);
    student.cargo("course check crashes").assert(0, &["passed"]);
}

#[test]
fn an_edit_that_changes_the_game_is_warned_of_until_it_is_put_back() {
    let student = Student::with_source();
    student.cargo("course list").assert(0, &[]);
    let shipped = student.read(RULES);
    student.write(RULES, shipped.replace("eats || state.growing > 0;", "eats; let eats = false;"));
    for _ in 0..2 {
        student.cargo("course list").assert(0, &["crates/snake no longer plays as it did"]);
    }
    student.cargo("course restore").assert(0, &[RULES]);
    assert_eq!(student.read(RULES), shipped);
    assert!(!student.cargo("course list").assert(0, &[]).err.contains("no longer plays"));
}

#[test]
fn with_no_copy_to_go_back_to_other_ways_are_given() {
    let student = Student::with_source();
    student.write(RULES, "fn");
    student.cargo("course").assert(2, &["rules.rs", "git restore", "fresh download"]);
}
