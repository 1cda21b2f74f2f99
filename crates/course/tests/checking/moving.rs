//! A student moves or copies the course's folder, with all that Cargo has built in it.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::fs::{self, File};
use std::path::Path;

use walkdir::WalkDir;

use crate::student::{CRASHES, RIGHT, Student, TAIL_ALWAYS_SOLID};

const WRONG: &str = "A tail that is leaving";

/// As a file manager does: each file keeps its date.
fn copy_folder(from: &Path, to: &Path) {
    for file in WalkDir::new(from).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        let copy = to.join(file.path().strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file.path(), &copy).unwrap();
        let date = file.metadata().unwrap().modified().unwrap();
        File::options().write(true).open(copy).unwrap().set_modified(date).unwrap();
    }
}

#[test]
fn a_moved_course_works_and_a_copy_works_on_its_own_files() {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let place = |path: &str| Student::at(home.path().join(path));
    let downloaded = Student::with_source_at(place("Downloads/course").root);
    downloaded.answer(RIGHT);
    downloaded.cargo("course check crashes").assert(0, &["passed"]);

    fs::rename(home.path().join("Downloads"), home.path().join("My Documents")).unwrap();
    let moved = place("My Documents/course");
    moved.cargo("course").assert(0, &["1 of 45"]);
    moved.cargo("course check crashes").assert(0, &["passed"]);
    moved.cargo_test().assert(0, &[]);

    let copy = place("My Documents/copy");
    copy_folder(&moved.root, &copy.root);
    copy.answer(TAIL_ALWAYS_SOLID);
    copy.cargo_test().assert(1, &[WRONG]);
    copy.cargo("course check crashes").assert(1, &[WRONG]);
    copy.write("crates/snake/src/rules.rs", "fn");
    copy.cargo("course").assert(2, &["crates/snake/src/rules.rs"]);
    assert_eq!(moved.status(CRASHES.id), "passed");
}

/// Windows would refuse to replace the program that runs.
#[test]
#[cfg(target_os = "linux")]
fn watch_runs_from_a_copy_so_that_course_can_be_built_again() {
    use std::os::unix::fs::MetadataExt;

    let student = Student::with_source();
    let watch = student.start_cargo("course watch");
    watch.wait_for("Waiting for a save");
    let running = fs::metadata(format!("/proc/{}/exe", watch.child.id())).unwrap();
    let built = fs::metadata(student.root.join("target/course/course")).unwrap();
    assert_eq!(running.len(), built.len());
    assert_ne!(running.ino(), built.ino());
}
