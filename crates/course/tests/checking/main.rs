//! `course` with the real compiler, on a copy of the workspace.
//!
//! The copy takes a minute to build, so Cargo runs this only when asked:
//! `cargo test -p course --test checking`.

#[cfg(target_os = "linux")]
mod autograder;
mod broken_lesson;
mod cargo_settings;
#[cfg(target_os = "linux")]
mod containment;
mod marking;
mod moving;
mod outsider;
mod own_tests;
mod private_packs;
mod progress;
mod projects;
mod released;
mod simulation;
#[path = "../student/mod.rs"]
mod student;
mod unruly;
mod watching;
#[cfg(target_os = "linux")]
mod window;
mod wires;

use std::fs::{self, File};
use std::path::Path;
use std::time::UNIX_EPOCH;

use student::{ADVANCE, CRASHES, Student, TAIL_ALWAYS_SOLID, exercises, score, utf16};

/// For whoever changes a starter. It is the only test that reads the real `exercises` folders.
#[test]
fn the_files_handed_out_are_the_starters() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for exercise in exercises() {
        let handed_out = fs::read_to_string(root.join(exercise.file())).unwrap();
        assert!(handed_out == exercise.starter, "run `cargo course reset {}`", exercise.id);
    }
}

#[test]
fn every_starter_compiles_without_a_warning_and_fails() {
    let student = Student::with_source();
    for exercise in exercises() {
        student.write(&exercise.file(), format!("{}// Begun, so it is built.\n", exercise.starter));
    }
    for entry in student.run("report").assert(0, &[]).json()["exercises"].as_array().unwrap() {
        let start = format!("There is still a `todo!()` at {}:", entry["file"].as_str().unwrap());
        let is_a_repair = entry["id"].as_str().unwrap().contains("/repair-");
        let start = if is_a_repair { "This should hold" } else { &start };
        assert!(entry["message"].as_str().unwrap().starts_with(start), "{entry:#}");
        assert_eq!(entry["status"], "failed");
    }
}

#[test]
fn every_solution_passes_without_a_warning() {
    let student = Student::with_source();
    for exercise in exercises() {
        student.write(&exercise.file(), student.run(&format!("solution {}", exercise.id)).out);
    }
    for entry in student.run("report").assert(0, &[]).json()["exercises"].as_array().unwrap() {
        assert!(entry["message"].as_str().unwrap().starts_with("All "), "{entry:#}");
        assert_eq!((&entry["status"], &entry["calls_library"]), (&"passed".into(), &false.into()));
    }
    student.run("").assert(0, &[&score(exercises().len()), "cargo course new"]);
    student.run("check").assert(0, &[]);
}

#[test]
fn a_wrong_rule_leaves_a_replay_and_leads_the_hint() {
    let student = Student::with_source();
    student.answer(TAIL_ALWAYS_SOLID);
    let replay = ".course/failures/snake-crashes.toml";
    let command = format!("cargo course lab --with snake/crashes --replay {replay} --tick 3");
    student.run("check crashes").assert(1, &[" tick*3", "expected", &command]);
    student.run(&format!("replay {replay}")).assert(0, &["tick 3"]);
    student.run("hint").assert(0, &["Is the tail still there?"]);
    assert_eq!(student.status(CRASHES.id), "failed");
}

#[test]
fn a_file_that_does_not_compile_fails_alone() {
    let student = Student::with_source();
    student.write(&ADVANCE.file(), ADVANCE.solution);
    student.answer("if {");
    student
        .run("check snake")
        .assert(1, &["advance: passed", "crates/snake/exercises/crashes.rs:"]);
    student.write(&CRASHES.file(), "fn renamed() {}");
    student.run("check crashes").assert(1, &["keep the starter's names"]);
    student.write(&CRASHES.file(), b"\xff");
    student.run("check snake").assert(1, &["advance: passed", "does not compile"]);
}

#[test]
fn a_broken_library_is_not_blamed_on_the_answer() {
    let student = Student::with_source();
    student.answer("true");
    student.write("crates/snake/src/rules.rs", "fn");
    student.run("check crashes").assert(2, &["not in your answer", "rules.rs"]);
}

#[test]
fn a_copy_of_a_whole_container_is_counted() {
    let student = Student::with_source();
    let is_tail = "Vec::from_iter(&body.order).pop() == Some(&target)";
    let is_solid = format!("body.taken.contains(&target) && (grows || !({is_tail}))");
    student.answer(&format!("!board.contains(target) || {is_solid}"));
    student.run("check crashes").assert(1, &["A long snake costs", "bytes of new memory"]);
}

#[test]
fn an_answer_that_calls_the_library_does_not_pass() {
    let student = Student::with_source();
    student.answer("snake::rules::crashes(board, body, target, grows)");
    let why = "uses `snake::rules`, which leads to the library's own answer";
    student.run("check crashes").assert(1, &["snake/crashes: not yet", why]);
    assert_eq!(student.status(CRASHES.id), "failed");
    student.run("hint").assert(0, &["Take out each use of `snake::rules`"]);
    student.cargo_test().assert(1, &["snake/crashes: not yet", why]);

    let json = [r#""passed": 0"#, r#""status": "failed""#, r#""calls_library": true"#, why];
    student.run("report crashes").assert(0, &json);
    student.run("report --format junit crashes").assert(0, &[r#"name="calls_library""#, why]);
    student.run("report --format gradescope crashes").assert(0, &[r#""score": 0.0"#, why]);
}

#[test]
fn an_answer_with_an_old_date_is_built_all_the_same() {
    let student = Student::with_source();
    student.write(&CRASHES.file(), CRASHES.solution);
    student.run("check crashes").assert(0, &["cargo course lab snake\n"]);
    student.answer(TAIL_ALWAYS_SOLID);
    let file = File::options().write(true).open(student.root.join(CRASHES.file())).unwrap();
    file.set_modified(UNIX_EPOCH).unwrap();
    student.run("check crashes").assert(1, &[]);
}

#[test]
fn a_verdict_needs_nowhere_to_be_saved() {
    let student = Student::with_source();
    student.write(".course", "a file, where a folder is wanted");
    student.answer(TAIL_ALWAYS_SOLID);
    student.run("check crashes").assert(1, &[" tick*3", "could not be saved"]);
}

#[test]
fn checks_at_the_same_moment_all_count() {
    let student = Student::with_source();
    for exercise in [CRASHES, ADVANCE] {
        student.write(&exercise.file(), exercise.solution);
    }
    for mut running in
        ["check crashes", "check advance", "check crashes"].map(|it| student.start(it))
    {
        assert!(running.child.wait().unwrap().success());
    }
    assert_eq!([student.status(CRASHES.id), student.status(ADVANCE.id)], ["passed", "passed"]);
}

#[test]
fn an_answer_in_another_encoding_is_told_so() {
    let student = Student::with_source();
    let latin1 = [CRASHES.solution.as_bytes(), b"// caf\xe9\n"].concat();
    for bytes in [utf16(&format!("\u{feff}{}", CRASHES.solution)), utf16(CRASHES.solution), latin1]
    {
        student.write(&CRASHES.file(), bytes);
        let said = student.run("check crashes").assert(1, &["crashes.rs is not saved as UTF-8"]);
        assert!(!said.out.contains("signatures"), "{}", said.out);
    }
}
