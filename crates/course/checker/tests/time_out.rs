//! A program whose time is up is ended with all that it has started, on every system.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

const LOCKED: &str = "the lock is held";

fn lock_file() -> File {
    File::create(Path::new(env!("CARGO_TARGET_TMPDIR")).join("time-out.lock")).expect("a file")
}

fn program(test: &str) -> Command {
    let mut program = Command::new(env::current_exe().expect("a test is a program"));
    program.args(["--exact", test, "--ignored", "--nocapture"]);
    program
}

#[test]
#[ignore = "the test starts it"]
fn child() {
    program("grandchild").status().unwrap();
}

#[test]
#[ignore = "the child starts it"]
fn grandchild() {
    let file = lock_file();
    file.lock().unwrap();
    println!("{LOCKED}");
    thread::sleep(Duration::from_secs(200));
}

#[test]
fn a_time_out_ends_the_grandchild_too() {
    // A busy machine needs longer to start them both.
    let got_that_far = [1, 10, 100].map(Duration::from_secs).into_iter().any(|limit| {
        let finished = checker::child::capture_within(
            &mut program("child"),
            std::process::Stdio::null(),
            limit,
        )
        .unwrap();
        assert!(!finished.status.success());
        finished.stdout.contains(LOCKED)
    });
    assert!(got_that_far);

    // A process that is killed takes a moment to go.
    let is_free = |_| {
        thread::sleep(Duration::from_millis(10));
        lock_file().try_lock().is_ok()
    };
    assert!((0..3000).any(is_free));
}
