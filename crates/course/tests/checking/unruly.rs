//! Answers that do more than return a value.

use crate::student::{RIGHT, Student};

const MEMORY: &str = "more than 300 MB of memory";

#[test]
fn each_way_of_not_finishing_is_named_with_and_without_course() {
    let student = Student::with_source();
    for (body, phrase, nudge) in [
        ("body.order[9] == target", "panicked at crates/snake/exercises/crashes.rs:", "Hint 1"),
        ("loop { println!(\"again\") }", "endless loop?\nIt was working on this case:", "loop"),
        ("let _held = std::io::stdout().lock(); loop {}", "endless loop?", "each loop"),
        ("loop { std::thread::park() }", "it waited and did not finish", "Take out each `sleep`"),
        (
            "!crashes(board, body, target, std::hint::black_box(grows)) ^ crashes(board, body, target, true)",
            "filled the stack",
            "calls itself",
        ),
        ("std::process::exit(0)", "before it could give a verdict", "Take out"),
        ("std::process::abort()", "Your code aborted", "Look for `std::process::abort`"),
        ("let mut all = Vec::new(); loop { all.push(vec![1_u8; 1 << 20]) }", MEMORY, "collection"),
        ("vec![1_u8; 1 << 60].is_empty()", MEMORY, "as usize"),
    ] {
        student.answer(body);
        let said = student.run("check crashes").assert(1, &[phrase]);
        assert_eq!(said.out.contains("that it printed"), body.contains("println"), "{}", said.out);
        student.run("hint").assert(0, &[nudge]);
        student.cargo_test().assert(1, &["snake/crashes: not yet", phrase]);
    }
}

#[test]
fn time_without_the_processor_is_not_taken_for_a_loop() {
    let student = Student::with_source();
    let nap = "std::thread::sleep(std::time::Duration::from_secs(5))";
    let once = "static ONCE: std::sync::Once = std::sync::Once::new();";
    student.answer(&format!("{once} ONCE.call_once(|| {nap}); {RIGHT}"));
    student.run("check crashes").assert(0, &["snake/crashes: passed"]);
}

#[test]
fn what_a_passing_answer_printed_is_shown() {
    let student = Student::with_source();
    student.answer(&format!("println!(\"asked \\u{{1b}}[2J\"); dbg!(grows); {RIGHT}"));
    let both = "    asked \\u{1b}[2J\n    [crates/snake/exercises/crashes.rs:";
    student.run("check crashes").assert(0, &["The last lines that it printed", both]);
    student.cargo_test().assert(0, &["asked", "snake/crashes: passed"]);
}

#[cfg(unix)]
mod children {
    use std::fs::File;
    use std::thread;
    use std::time::Duration;

    use nix::sys::signal::{SIGINT, kill};
    use nix::unistd::Pid;

    use crate::student::{RIGHT, Student};

    /// The answer and a child that ignores SIGTERM share a lock on `alive` until both have gone.
    const STARTS_A_CHILD: &str = r#"
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            let alive = std::fs::File::open("alive").unwrap();
            alive.lock().unwrap();
            let mut child = std::process::Command::new("sh");
            child.args(["-c", "trap '' TERM; echo yes > alive; exec sleep 900"]).stdin(alive);
            child.spawn().unwrap();
            std::mem::forget(child);
            while std::fs::read("alive").unwrap().is_empty() {}
        });
    "#;

    fn assert_nothing_lives_on(student: &Student) {
        let alive = File::open(student.root.join("alive")).expect("the test made it");
        // A process that is killed takes a moment to go.
        let is_free = |_| {
            thread::sleep(Duration::from_millis(10));
            alive.try_lock().is_ok()
        };
        assert!((0..6000).any(is_free));
    }

    #[test]
    fn a_child_of_the_answer_holds_nothing_up_and_is_ended() {
        let student = Student::with_source();
        student.write("alive", "");
        student.answer(&format!("{STARTS_A_CHILD} {RIGHT}"));
        student.start("check crashes").wait_for("snake/crashes: passed");
        assert_nothing_lives_on(&student);
    }

    #[test]
    fn ctrl_c_leaves_no_answer_running() {
        let student = Student::with_source();
        student.write("alive", "");
        student.answer(&format!("{STARTS_A_CHILD} loop {{}}"));
        let mut check = student.start("check crashes");
        while student.read("alive").is_empty() {
            assert_eq!(check.child.try_wait().unwrap(), None, "the answer should have run");
            thread::sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(check.child.id().cast_signed()), SIGINT).unwrap();
        assert_eq!(check.child.wait().unwrap().code(), Some(130));
        assert_nothing_lives_on(&student);
    }
}
