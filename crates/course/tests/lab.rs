//! `course lab`, with stand-ins for the lab and its child that need no Bevy and no lesson.

mod student;

use std::fs;
use std::path::Path;

use student::{Said, Student};

/// It writes which program it is, and its first message, into the file that it is given.
const LAB: &str = r#"
fn main() {
    let program = std::env::current_exe().unwrap();
    let message = std::io::stdin().lines().next().unwrap().unwrap();
    let said = format!("{}\n{message}", program.display());
    std::fs::write(std::env::args().nth(3).unwrap(), said).unwrap();
}
"#;

fn package(name: &str) -> String {
    format!("[package]\nname = '{name}'\nedition = '2024'")
}

#[test]
fn the_lab_and_its_child_run_as_copies_which_are_then_removed() {
    let student = Student::without_source();
    let shared = "session.path = 'crates/session'\ncourse-pack.path = 'crates/course-pack'";
    let members = "[workspace]\nresolver = '3'\nmembers = ['lab']";
    student.write("Cargo.toml", format!("{members}\n[workspace.dependencies]\n{shared}"));
    student.write("lab/Cargo.toml", package("lab"));
    student.write("lab/src/main.rs", LAB);
    student.write("crates/session/Cargo.toml", package("session"));
    student
        .write("crates/session/src/lib.rs", "pub mod live { pub fn serve(_: impl FnOnce()) {} }");
    student.write(
        "crates/course-pack/Cargo.toml",
        package("course-pack") + "\n[features]\nsession = []",
    );
    student.write("crates/course-pack/src/lib.rs", "pub fn catalog() {}");

    Said::by(student.command("lab opened").current_dir(student.root.join("crates"))).assert(0, &[]);
    let said = student.read("crates/opened");
    let (opened, message) = said.split_once('\n').unwrap();
    let child = serde_json::from_str::<serde_json::Value>(message).unwrap()["Built"].take();
    assert_eq!(Path::new(child.as_str().unwrap()).parent(), Path::new(opened).parent());
    let built = student.root.join("target/debug").join(Path::new(opened).file_name().unwrap());
    assert!(fs::exists(built).unwrap());
    assert!(!fs::exists(Path::new(opened).parent().unwrap()).unwrap(), "{opened}");

    student.run("lab").assert(2, &["panicked", "the lab stopped"]);
    student.write("lab/src/main.rs", "fn");
    student.run("lab").assert(2, &["main.rs", "the lab did not build"]);
}
