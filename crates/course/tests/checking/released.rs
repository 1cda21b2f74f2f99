//! What a student stored with release 0.1 opens whole.

use std::collections::BTreeMap;

use crate::student::{CRASHES, Student};

/// That release's solutions, and the `.course` folder that its `course` wrote for them. Frozen.
const FILES: &str = include_str!("release-0.1.json");
/// The one answer that uses a name which this release does not have.
const SIMULATION: &str = "crates/mastery/exercises/simulation.rs";

#[test]
fn its_answers_progress_and_failures_open_unchanged() {
    let student = Student::with_source();
    let files: BTreeMap<String, String> = serde_json::from_str(FILES).unwrap();
    files.iter().for_each(|(file, text)| student.write(file, text));

    let list = student.run("list --json").assert(0, &[]).json();
    let answers: Vec<_> = files.keys().filter(|file| file.ends_with(".rs")).collect();
    for &file in &answers {
        let entry = list.as_array().unwrap().iter().find(|entry| entry["file"] == *file);
        let status = if file == SIMULATION { "failed" } else { "passed" };
        assert_eq!(entry.expect(file)["status"], status, "{file}");
        assert_eq!(student.read(file), files[file]);
    }
    assert_eq!(answers.len(), 25);
    student.run("hint crashes").assert(0, &["Hint 2 of"]);
    student.run("replay .course/failures/snake-crashes.toml").assert(0, &["tick 3"]);
}

#[test]
fn an_answer_that_uses_a_removed_name_is_told_the_step_that_makes_it_pass() {
    let student = Student::with_source();
    let files: BTreeMap<String, String> = serde_json::from_str(FILES).unwrap();
    student.write(SIMULATION, &files[SIMULATION]);
    let step = "This release has no `lesson_kit::Simulation`. Write `Lesson` in its place";
    let said = student.run("check simulation").assert(1, &["It does not compile.", step]);

    let new_lines: String = said.out.lines().filter(|it| it.starts_with("    type ")).collect();
    let start = "impl Lesson for MyGame {";
    let upgraded = files[SIMULATION].replace("Simulation", "Lesson");
    student.write(SIMULATION, upgraded.replace(start, &format!("{start}{new_lines}")));
    student.run("check simulation").assert(0, &["passed"]);
}

#[test]
fn a_starter_of_that_release_is_not_started() {
    let student = Student::without_source();
    let earlier = include_str!("../../../course-pack/earlier-starters.txt");
    student.write("crates/course-pack/earlier-starters.txt", earlier);
    student.write(&CRASHES.file(), include_str!("crashes-0.1.txt").replace('\n', "\r\n"));
    assert_eq!(student.status(CRASHES.id), "not-started");
}
