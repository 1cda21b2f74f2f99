//! `course lab`, with stand-ins for the lab and its child that need no Bevy and no lesson.

mod student;

use std::fs;
use std::path::Path;

use student::{Said, Student};

/// It writes which program it is, and its first bulletin, into the file that it is given.
const LAB: &str = r#"
fn main() {
    let program = std::env::current_exe().unwrap();
    let bulletin = std::io::stdin().lines().next().unwrap().unwrap();
    let said = format!("{}\n{bulletin}", program.display());
    std::fs::write(std::env::args().nth(3).unwrap(), said).unwrap();
}
"#;

fn package(name: &str) -> String {
    format!("[package]\nname = '{name}'\nedition = '2024'")
}

#[test]
fn the_lab_and_its_child_run_as_copies_which_are_then_removed() {
    let student = Student::without_source();
    student.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['lab', 'crates/my-code']\ndependencies.live.path = 'live'");
    student.write("live/Cargo.toml", package("live"));
    student.write("live/src/lib.rs", "pub fn serve(_: impl FnOnce()) {}");
    student.write("lab/Cargo.toml", package("lab"));
    student.write("lab/src/main.rs", LAB);
    student.write(
        "crates/my-code/Cargo.toml",
        package("my-code") + "\n[dependencies]\nlive.workspace = true",
    );
    student.write("crates/my-code/src/lib.rs", "pub fn catalog() {}");

    Said::by(student.command("lab opened").current_dir(student.root.join("crates"))).assert(0, &[]);
    let said = student.read("crates/opened");
    let (opened, bulletin) = said.split_once('\n').unwrap();
    let child = serde_json::from_str::<serde_json::Value>(bulletin).unwrap()["Built"].take();
    assert_eq!(Path::new(child.as_str().unwrap()).parent(), Path::new(opened).parent());
    let built = student.root.join("target/debug").join(Path::new(opened).file_name().unwrap());
    assert!(fs::exists(built).unwrap());
    assert!(!fs::exists(Path::new(opened).parent().unwrap()).unwrap(), "{opened}");

    student.run("lab").assert(2, &["panicked", "the lab stopped"]);
    student.write("lab/src/main.rs", "fn");
    student.run("lab").assert(2, &["main.rs", "the lab did not build"]);
}
