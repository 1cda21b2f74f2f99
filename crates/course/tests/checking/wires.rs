//! Only the exercises of lesson 7 build Bevy, and only once they are begun.

use course_pack::checks::wiring::wire_input::EXERCISE as WIRE;

use crate::marking::{MARK, row};
use crate::student::{CRASHES, Student};

#[test]
fn an_untouched_wire_builds_nothing() {
    // There is no source here, so any build would fail.
    let student = Student::without_source();
    for command in ["list", "report"] {
        assert_eq!(student.run(command).assert(0, &[WIRE.id, "not"]).err, "");
    }
}

#[test]
fn the_wait_for_bevy_is_announced_and_is_no_other_exercises() {
    let student = Student::with_source();
    for exercise in [CRASHES, WIRE] {
        student.write(&exercise.file(), exercise.solution);
    }
    student.run("check wire-input").assert(0, &["wiring/wire-input needs bevy"]);
    assert!(!student.run("check crashes").assert(0, &[]).err.contains("bevy"));
}

#[test]
fn a_wire_that_uses_bevy_s_macros_is_marked() {
    let teacher = Student::with_source();
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    let derives = "#[derive(Resource)] pub struct Score;";
    class.write("ada/wire_input.rs", format!("{}{derives}", WIRE.solution));
    teacher.run(MARK).assert(0, &[]);
    assert!(row(&marks, "ada").starts_with("ada,1,"), "{}", marks.read("feedback/ada.html"));
}

#[test]
fn the_editors_command_is_accepted_and_builds_no_bevy() {
    let student = Student::with_source();
    let cargo = |line| student.cargo(line).assert(0, &[]).out;
    assert!(include_str!("../../../../.vscode/settings.json").contains("--test=exercise-*"));
    cargo("build --profile=course -p course -p course-pack --test=exercise-wi*");
    assert!(!cargo("tree --edges=normal,dev").contains("bevy"));
}
