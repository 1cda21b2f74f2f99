//! A checkout whose crates have other paths updates with its own `course update`.

use std::fs;
use std::path::{Path, PathBuf};

use parcel::Files;

use crate::rig::Rig;

const RELEASE: &str = "1b6443f";
const ANSWER: &str = "crates/snake/exercises/crashes.rs";
const SOLUTION: &str = "crates/course-pack/checks/snake/crashes/solution.rs";
const MOVED_FILE: &str = "crates/live/src/lib.rs";

/// It is one test, so that its steps share their builds.
#[test]
#[ignore = "needs Git, and this repository's history"]
fn a_checkout_updates_and_its_project_and_pack_still_work() {
    let newer = Rig::clone_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let zip = newer.zip(&newer.files());
    let student = old_checkout(&newer);
    let answer = student.read(SOLUTION) + "// My own answer.\n";
    student.write(ANSWER, &answer);
    course(&student, ".", &["check", "crashes"]);
    course(&student, ".", &["new", "../frog"]);
    course(&student, ".", &["pack", "../week-5", "--exercise", "fence"]);
    let notes = parcel::read_all(&student.root.join(".course"), |_| true).unwrap();
    let mut wanted = newer.files();
    wanted.insert(ANSWER.to_owned(), answer.clone().into());

    // From Git, which removes the moved crates.
    assert!(course(&student, ".", &["update"]).contains("The course is updated"));
    assert_eq!(student.git("status --short"), format!(" M {ANSWER}\n"));
    assert_eq!(first_difference(&wanted, &student.files()), None);
    assert!(!student.root.join("crates/live").exists());
    assert_the_pass_is_kept(&student);
    // So this also shows that Cargo ignores a path that no crate uses.
    assert!(student.read("../week-5/Cargo.toml").contains("/crates/live\""));
    assert_the_project_and_the_pack_work(&student);

    // From a zip file, which leaves them behind.
    student.git(&format!("reset -q --hard {RELEASE}"));
    student.write(ANSWER, &answer);
    fs::remove_dir_all(student.root.join(".course")).unwrap();
    parcel::write_all(&notes, &student.root.join(".course")).unwrap();
    assert!(course(&student, ".", &["update", &zip]).contains("now has the course"));
    assert_eq!(first_difference(&wanted, &student.files()), None);
    let left_behind = student.read(MOVED_FILE);
    assert_the_pass_is_kept(&student);
    assert_the_project_and_the_pack_work(&student);

    // The new `update` moves them into its backup.
    course(&student, ".", &["update", &zip]);
    assert_eq!(student.read(&format!(".course/backups/update-2/{MOVED_FILE}")), left_behind);
    assert_eq!(folders_of_crates(&student), folders_of_crates(&newer));
    assert_eq!(student.read(ANSWER), answer);
}

/// Its path is the same on every run, so that Cargo's builds do not pile up.
fn old_checkout(newer: &Rig) -> Rig {
    let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join("moved crates");
    let _ = fs::remove_dir_all(top.join("home"));
    let mut student = Rig::with(&Files::new());
    (student.root, student.target) = (top.join("home/my course"), top.join("target"));
    fs::create_dir_all(&student.root).unwrap();
    student.run_in(&student.root, "git", &["clone", "-q", newer.root.to_str().unwrap(), "."], 0);
    student.git(&format!("reset -q --hard {RELEASE}"));
    student
}

/// Runs `cargo course`, which must succeed. `folder` leads from the checkout.
#[track_caller]
fn course(student: &Rig, folder: &str, words: &[&str]) -> String {
    let folder = student.root.join(folder);
    let said = student.run_in(&folder, env!("CARGO"), &[&["course"], words].concat(), 0);
    println!("$ cargo course {}\n{said}", words.join(" "));
    said
}

fn assert_the_pass_is_kept(student: &Rig) {
    assert!(course(student, ".", &["list", "--json"]).contains(r#""status": "passed""#));
    assert!(course(student, ".", &["check", "crashes"]).contains("snake/crashes: passed"));
}

fn assert_the_project_and_the_pack_work(student: &Rig) {
    assert!(course(student, "../frog", &["check"]).contains("frog: passed"));
    // It runs the proofs, tries the handout, and marks the starter and the solution.
    assert!(course(student, "../week-5", &["handout"]).contains("week-5.zip holds"));
}

fn first_difference<'a>(wanted: &'a Files, files: &Files) -> Option<&'a String> {
    wanted.iter().find(|(path, bytes)| files.get(*path) != Some(bytes)).map(|(path, _)| path)
}

fn folders_of_crates(rig: &Rig) -> Vec<PathBuf> {
    let entries = fs::read_dir(rig.root.join("crates")).unwrap();
    let mut names = Vec::from_iter(entries.map(|it| it.unwrap().file_name().into()));
    names.sort();
    names
}
