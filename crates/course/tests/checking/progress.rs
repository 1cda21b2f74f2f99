//! What is remembered, and for how long it is believed.

use std::fs;

use serde_json::json;

use crate::student::{ADVANCE, CRASHES, Student, TAIL_ALWAYS_SOLID, score};

#[test]
fn a_pass_does_not_outlive_its_check() {
    let student = Student::with_source();
    student.write(&CRASHES.file(), CRASHES.solution);
    student.run("check crashes").assert(0, &[]);
    assert_eq!(student.run("list").err, "", "nothing has changed, so nothing is checked again");

    let file = "crates/course-pack/checks/snake/crashes/check.rs";
    let stricter = r#"check.example("It is stricter.", "", || Err("no".into())); check.games("#;
    student.write(file, student.read(file).replace("check.games(", stricter));
    student.run("").assert(0, &["The checks have changed", &score(0), "Next: snake/crashes"]);
    assert_eq!(student.status(CRASHES.id), "failed");

    student.write("crates/snake/src/rules.rs", "fn");
    assert_eq!(student.status(CRASHES.id), "unchecked");
}

#[test]
fn progress_that_names_no_edition_is_kept_where_it_is_true() {
    let student = Student::with_source();
    student.answer(TAIL_ALWAYS_SOLID);
    student.write(&ADVANCE.file(), ADVANCE.solution);
    for exercise in [CRASHES, ADVANCE] {
        let answer = student.read(&exercise.file());
        let record =
            json!({ "answer": answer, "status": "passed", "failed_on": null, "hints_seen": 1 });
        student
            .write(&format!(".course/progress/snake-{}.json", exercise.name()), record.to_string());
    }
    assert_eq!([student.status(ADVANCE.id), student.status(CRASHES.id)], ["passed", "failed"]);
    student.run("hint advance").assert(0, &["Hint 2 of"]);
}

#[test]
fn check_all_rebuilds_lost_progress() {
    let student = Student::with_source();
    student.answer(TAIL_ALWAYS_SOLID);
    student.write(&ADVANCE.file(), ADVANCE.solution);
    student.run("check advance").assert(0, &[]);
    fs::remove_dir_all(student.root.join(".course")).unwrap();
    assert_eq!(student.status(ADVANCE.id), "unchecked");

    let phrases = ["advance: passed", "crashes: not yet", &score(1), "Next: snake/crashes"];
    assert!(!student.run("check --all").assert(1, &phrases).out.contains("not started"));
    assert_eq!([student.status(ADVANCE.id), student.status(CRASHES.id)], ["passed", "failed"]);
    student.run("check --all crashes").assert(2, &["--all"]);
}
