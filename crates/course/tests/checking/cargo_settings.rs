//! The course assumes nothing about where Cargo keeps its files, or how it runs the compiler.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::marking::{MARK, answer, row};
use crate::student::{RIGHT, Said, Student, TAIL_ALWAYS_SOLID};

const WRAPPER: &str = "#!/bin/sh\necho \"$CARGO_CRATE_NAME\" >>\"$0.log\"\nexec \"$@\"\n";
/// Stands in for the lab, and prints what it is told first.
const LAB: &str = r#"fn main() { eprintln!("{:?}", std::io::stdin().lines().next()) }"#;

#[test]
fn with_the_new_layout_a_build_folder_apart_and_a_wrapper() {
    let student = Student::with_source();
    let pack = student.empty_folder("week-5");
    student.run("pack ../week-5").assert(0, &[]);
    pack.cargo("course handout").assert(0, &[]);
    student.run("add ../week-5/week-5.zip").assert(0, &[]);
    let solution = pack.read("crates/week-5/checks/week_5/example/solution.rs");
    student.write("crates/week-5/exercises/example.rs", solution);
    student.write("lab/Cargo.toml", "[package]\nname = 'lab'\nedition = '2024'\nautolib = false");
    student.write("lab/src/main.rs", LAB);

    let apart = Student::at(Path::new(env!("CARGO_TARGET_TMPDIR")).join("other settings"));
    apart.write("wrapper", WRAPPER);
    apart.write("wrapper.log", "");
    fs::set_permissions(apart.root.join("wrapper"), Permissions::from_mode(0o755)).unwrap();
    let run = |line: &str| {
        let mut cargo = student.program(env!("CARGO"), line);
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true");
        cargo.env("CARGO_TARGET_DIR", apart.root.join("programs"));
        cargo.env("CARGO_BUILD_BUILD_DIR", apart.root.join("the rest"));
        Said::by(cargo.env("RUSTC_WRAPPER", apart.root.join("wrapper")))
    };

    student.answer(TAIL_ALWAYS_SOLID);
    run("course check crashes").assert(1, &["A tail that is leaving"]);
    student.answer(RIGHT);
    run("course check crashes").assert(0, &["passed"]);
    run("course lab --with crashes --with week-5/example").assert(0, &["Built"]);
    let [class, marks] = ["class", "marks"].map(|it| student.empty_folder(it));
    class.write("ada/crashes.rs", answer(RIGHT));
    run(&format!("course {MARK}")).assert(0, &[]);
    assert!(row(&marks, "ada").starts_with("ada,1,"));

    let compiled = apart.read("wrapper.log");
    assert!(compiled.matches("exercise_crashes").count() >= 2 && compiled.contains("lab_child"));
    assert!(!apart.root.join("the rest/course/deps").exists(), "that is the old layout");
}
