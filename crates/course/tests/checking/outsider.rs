//! Follows the two "adding" pages in a project outside the workspace.

use std::fs;

use crate::student::{Said, Student};

const ANSWER: &str = "crates/lift/exercises/next_floor.rs";
const PACK: &str = "crates/my-pack/src/lib.rs";

/// Does what the line before each block of code says, and runs each block of commands.
fn follow(page: &str, checkout: &Student, project: &Student) {
    let name = checkout.root.file_name().expect("it has a name").to_string_lossy();
    let page = page.replace("../state-over-time", &format!("../{name}"));
    let parts: Vec<&str> = page.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let (language, code) = pair[1].split_once('\n').expect("a block has lines");
        let paragraph = pair[0].trim_end().rsplit("\n\n").next().unwrap_or_default();
        match paragraph.split('`').collect::<Vec<_>>()[..] {
            ["Write ", file, ..] => project.write(file, code),
            ["Add to ", file, ..] => project.write(file, project.read(file) + "\n" + code),
            _ if language == "sh" => code.lines().for_each(|line| drop(run(project, line))),
            _ => {}
        }
    }
}

fn run(project: &Student, line: &str) -> Option<Said> {
    let line = line.split(" #").next().unwrap_or_default();
    if let Some((from, to)) = line.strip_prefix("cp ").and_then(|rest| rest.rsplit_once(' ')) {
        project.write(to, project.read(from));
    }
    line.strip_prefix("cargo ").map(|line| project.cargo(line).assert(0, &[]))
}

#[test]
fn a_lesson_and_an_exercise_can_be_added_from_outside() {
    let checkout = Student::with_source();
    let project = checkout.beside("my course");
    follow(include_str!("../../../../docs/adding-a-lesson.md"), &checkout, &project);
    project.cargo("course").assert(0, &["1  lift", "a reading"]);
    project.write("up.toml", "format = 1\ngame = 'lift'\nscript = 'up tick up tick'");
    project.cargo("course replay up.toml").assert(0, &["floor = 2"]);

    follow(include_str!("../../../../docs/adding-an-exercise.md"), &checkout, &project);
    project.cargo("course").assert(0, &["0 of 1 exercises", ANSWER]);
    project.write(ANSWER, project.read(ANSWER).replace("todo!()", "floor + step"));
    let failure = ".course/failures/lift-next-floor.toml";
    project.cargo("course check").assert(1, &["stops at the top", "down tick", failure]);
    project.cargo("course hint").assert(0, &["Hint 1 of 2"]);

    let own_test = "#[test] fn mine() { assert_eq!(next_floor(1, 1, 5), 2); }";
    project.write(ANSWER, project.cargo("course solution next-floor").out + own_test);
    project.cargo("course check next-floor").assert(0, &["passed", "mine"]);

    let stray = project.root.join("crates/my-pack/checks/lift/doors");
    fs::create_dir(&stray).unwrap();
    // A new folder alone does not make Cargo build the pack again.
    project.write(PACK, project.read(PACK) + "\n");
    project.cargo("course").assert(101, &["not registered", "name = \"exercise-doors\""]);
}
