//! What `course new` writes, and what it refuses. `checking/projects.rs` builds it.

mod student;

use std::fs;
use std::path::Path;

use student::{Said, Student};

fn student() -> Student {
    let student = Student::without_source();
    let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let overlay = "crates/course-pack/copies/snake/src/rulebook.rs";
    for file in ["Cargo.toml", "Cargo.lock", ".rustfmt.toml", overlay] {
        student.write(file, fs::read(real.join(file)).expect("it is in the checkout"));
    }
    student
}

#[test]
fn a_project_is_named_after_its_folder_and_finds_the_course() {
    let student = student();
    for (path, name, course) in [
        ("../My \"Frog\" 2", "my-frog-2", "\"../my course/crates/state-core\""),
        ("games/2048", "my-2048", "\"../../crates/state-core\""),
        ("../far/away/../lab", "my-lab", "/my course/crates/state-core\""),
        ("../Setup Game", "set-up-game", "\"../my course/crates/state-core\""),
        ("../игра", "my-game", "\"../my course/crates/state-core\""),
    ] {
        let path = if cfg!(windows) { path.replace('"', "'") } else { path.to_owned() };
        Said::by(student.command("new").arg(&path))
            .assert(0, &[&format!("`{name}`"), "cargo test"]);
        let read = |file| student.read(&format!("{}/{file}", path.replace("away/../", "")));
        assert!(read("Cargo.toml").contains(course), "{}", read("Cargo.toml"));
        assert!(read("src/main.rs").contains(&format!("{}::Crossing", name.replace('-', "_"))));
        assert_eq!(read("README.md").matches("\n## ").count(), 4);
    }
}

#[test]
fn a_git_address_stays_text() {
    let student = student();
    Said::by(student.command("new ../game --git").arg("https://example.org/a\"b")).assert(0, &[]);
    let manifest: toml::Table = student.read("../game/Cargo.toml").parse().unwrap();
    let sources = ["state-core", "lesson-kit", "lab"].map(|name| &manifest["dependencies"][name]);
    for source in sources.into_iter().chain([&manifest["workspace"]["dependencies"]["workshop"]]) {
        assert_eq!(source["git"].as_str(), Some("https://example.org/a\"b"));
    }
}

#[test]
fn nothing_is_overwritten_and_a_refusal_leaves_no_folder() {
    let student = student();
    student.write("../mine/notes.txt", "mine");
    for path in ["../mine", "../mine/notes.txt", "."] {
        student.run(&format!("new {path}")).assert(2, &["is there already"]);
    }
    assert_eq!(fs::read_dir(student.root.join("../mine")).unwrap().count(), 1);

    student.run("new crates/game").assert(2, &["beside the course"]);
    student.run("new ../game --from snek").assert(2, &["did you mean `snake`?"]);
    student.run("new ../game --from snake").assert(2, &["cannot read crates/snake/"]);
    assert!(!student.root.join("../game").exists());
    student.run("play").assert(2, &["cargo course new PATH"]);
}
