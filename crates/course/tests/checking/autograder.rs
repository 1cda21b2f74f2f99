//! The two scripts, in the folders that Gradescope's specification gives.

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;

use serde_json::{Value, json};

use crate::containment::{is_root, rust_for_all, with_no_landlock};
use crate::student::{CRASHES, RIGHT, Said, Student, TAIL_ALWAYS_SOLID};

#[test]
fn its_scripts_grade_a_submission() {
    let teacher = Student::with_source();
    teacher.answer("the teacher's own answer");
    let top = teacher.empty_folder("autograder");
    top.write("week.toml", "[points]\ncrashes = 2.5\ndraw = 1");
    let command = "autograder --assignment ../autograder/week.toml --out ../autograder/upload.zip";
    teacher.run(command).assert(0, &["points to 3.5"]);
    teacher
        .run("autograder --out ../autograder/all.zip")
        .assert(0, &["wiring/wire-view", "left out"]);
    teacher.run("autograder --out Cargo.toml").assert(2, &["stays unchanged"]);

    let files = parcel::read_all(&top.root.join("upload.zip"), |_| true).unwrap();
    assert_eq!(files[&format!("course/{}", CRASHES.file())], CRASHES.starter.as_bytes());
    parcel::write_all(&files, &top.root.join("source")).unwrap();
    top.write("run_autograder", &files["run_autograder"]);
    let rust = tempfile::tempdir().unwrap();
    let run = |script: &str| {
        // The same paths as the copy's own would be taken for the same crates.
        let target = top.root.with_file_name("autograder's target");
        // In an autograder it is in `source`, which the scripts close to other users.
        DirBuilder::new().recursive(true).mode(0o700).create(&target).unwrap();
        let mut bash = top.program("bash", script);
        bash.env("CARGO_TARGET_DIR", target).env("CARGO_BUILD_JOBS", "default");
        rust_for_all(rust.path(), &mut bash);
        if is_root() { with_no_landlock(&mut bash) } else { Said::by(&mut bash) }
    };
    run("source/setup.sh").assert(0, &["Every solution passes"]);

    for (body, score, words) in [(RIGHT, 2.5, "All "), (TAIL_ALWAYS_SOLID, 0.0, " tick*3")] {
        top.write("submission/mine/crashes.rs", CRASHES.starter.replace("todo!()", body));
        run("run_autograder").assert(0, &[]);
        let results: Value = serde_json::from_str(&top.read("results/results.json")).unwrap();
        let test = &results["tests"][1];
        assert_eq!(
            [&results["score"], &test["score"], &test["max_score"]],
            [&json!(score), &json!(score), &json!(2.5)]
        );
        assert!(test["output"].as_str().unwrap().contains(words), "{results:#}");
        assert_eq!(results["output"], "no answer: snake/draw");
    }
}

#[test]
fn a_report_has_the_same_form() {
    let student = Student::with_source();
    student.answer(RIGHT);
    for _ in 0..2 {
        student
            .run("report --format gradescope --output target/results.json crashes draw")
            .assert(0, &[]);
    }
    let results: Value = serde_json::from_str(&student.read("target/results.json")).unwrap();
    assert_eq!(
        (&results["score"], &results["tests"][1]["name"]),
        (&json!(1.0), &json!(CRASHES.id))
    );
    assert_eq!(
        (&results["tests"][0]["score"], &results["tests"][0]["max_score"]),
        (&json!(0.0), &json!(1.0))
    );
}
