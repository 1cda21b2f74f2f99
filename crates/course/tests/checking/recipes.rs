//! A later save is built without Cargo, and nobody can tell.

use std::fs;
use std::time::SystemTime;

use crate::student::{RIGHT, Student, TAIL_ALWAYS_SOLID};

const RECIPE: &str = ".course/recipes/exercise-crashes.json";

/// When Cargo last compiled the check.
fn last_build_by_cargo(student: &Student) -> Option<SystemTime> {
    let files = fs::read_dir(student.root.join("target/course/deps")).ok()?.flatten();
    let own =
        files.filter(|file| file.file_name().to_string_lossy().starts_with("exercise_crashes-"));
    own.filter_map(|file| file.metadata().ok()?.modified().ok()).max()
}

#[test]
fn it_says_just_what_cargo_would() {
    let student = Student::with_source();
    for answer in
        [&format!("let mut same = 1; {RIGHT}"), TAIL_ALWAYS_SOLID, "unsafe { true }", "if {"]
    {
        student.answer(answer);
        let _ = fs::remove_file(student.root.join(RECIPE));
        let by_cargo = student.run("check crashes");
        let built = last_build_by_cargo(&student);

        let by_recipe = student.run("check crashes");
        assert_eq!((by_recipe.code, by_recipe.out), (by_cargo.code, by_cargo.out));
        assert_eq!(last_build_by_cargo(&student), built);
    }
}

#[test]
fn cargo_is_asked_again_when_a_recipe_no_longer_holds() {
    let student = Student::with_source();
    student.answer(TAIL_ALWAYS_SOLID);
    let check = |headline| drop(student.run("check crashes").assert(1, &[headline]));
    check("A tail that is leaving");

    let mut recipe: serde_json::Value = serde_json::from_str(&student.read(RECIPE)).unwrap();
    recipe["folder"] = "a folder that has gone".into();
    for damaged in [recipe.to_string(), "{".to_owned()] {
        student.write(RECIPE, damaged);
        check("A tail that is leaving");
    }

    student.cargo("clean --profile course -p pack-macros").assert(0, &[]);
    check("A tail that is leaving");

    let source = "crates/course-pack/checks/snake/crashes/check.rs";
    student.write(source, student.read(source).replace("A tail that is leaving", "A parting tail"));
    check("A parting tail");
}
