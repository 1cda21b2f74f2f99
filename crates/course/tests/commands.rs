//! The exercise commands, wherever they have nothing to build.

mod student;

use std::collections::BTreeSet;
use std::fs;

use student::{CRASHES, Said, Student, exercises, score, utf16};

const PLAN: &str = "crates/mastery/exercises/plan.md";

#[test]
fn a_new_student_is_sent_to_the_first_lesson() {
    let student = Student::without_source();
    student.run("").assert(0, &[&score(0), "crates/tictactoe-tracker/README.md", "scan.rs"]);
    student.run("check").assert(1, &["tictactoe-tracker/scan: not started"]);
}

#[test]
fn the_list_has_every_exercise_in_order() {
    let student = Student::without_source();
    let list = student.run("list --json").json();
    assert_eq!(list.as_array().unwrap().len(), exercises().len());
    for (entry, exercise) in list.as_array().unwrap().iter().zip(exercises()) {
        assert_eq!((&entry["id"], &entry["status"]), (&exercise.id.into(), &"not-started".into()));
        assert_eq!(student.read(entry["file"].as_str().unwrap()), exercise.starter);
    }
    let names: BTreeSet<&str> = exercises().iter().map(|exercise| exercise.name()).collect();
    assert_eq!(names.len(), exercises().len(), "a name alone should be enough");
}

#[test]
fn an_editors_line_endings_are_no_start() {
    let student = Student::without_source();
    student.write(&CRASHES.file(), format!("\u{feff}{}", CRASHES.starter.replace('\n', "\r\n")));
    assert_eq!(student.status(CRASHES.id), "not-started");
}

#[test]
fn the_current_exercise_is_the_one_that_was_started() {
    let student = Student::without_source();
    student.answer("true");
    assert_eq!(student.status(CRASHES.id), "unchecked");
    student.run("").assert(0, &["Next: snake/crashes"]);
    Said::by(student.command("").current_dir(student.root.join("crates")))
        .assert(0, &["edit  ../crates/snake/exercises/crashes.rs"]);
}

#[test]
fn an_exercise_goes_by_several_names_and_a_slip_gets_a_suggestion() {
    let student = Student::without_source();
    for name in [
        "snake/turn-queue",
        "Turn_Queue",
        "./crates/snake/exercises/turn_queue.rs",
        "/home/me/course/crates/snake/exercises/turn_queue.rs",
        "../snake/exercises/turn_queue.rs",
        r".\exercises\turn_queue.rs",
        "./turn_queue.rs",
        "crates/snake/",
    ] {
        student.run(&format!("check {name}")).assert(1, &["snake/turn-queue: not started"]);
    }
    student.run("check 3").assert(2, &["Did you mean `breaker`?"]);
    student.run("check life").assert(2, &["Did you mean `mastery`?"]);
    for nothing in [".", "/", "e"] {
        assert!(!student.run(&format!("check {nothing}")).assert(2, &[]).err.contains("Did you"));
    }
    for slip in ["snake/turn-que", "trun-queue", "queue", "catch/turn-queue"] {
        student.run(&format!("hint {slip}")).assert(2, &["Did you mean `snake/turn-queue`?"]);
    }
    student.run("check snak").assert(2, &["Did you mean `snake`?"]);
    student.run("reset snake").assert(2, &["is a lesson"]);
    student.run("chekc").assert(2, &["'check'"]);
}

#[test]
fn outside_a_checkout_it_says_how_to_get_one() {
    let student = Student::without_source();
    let outside = |line| Said::by(student.command(line).current_dir(student.root.join("..")));
    for line in ["", "list", "check", "watch", "hint", "reset crashes", "report", "lab"] {
        outside(line).assert(2, &["git clone"]);
    }
    assert_eq!(outside("solution crashes").assert(0, &[]).out, CRASHES.solution);
}

#[test]
fn a_simulation_that_is_not_ready_is_refused_before_the_lab_is_built() {
    let student = Student::without_source();
    student.run("lab --panel laws Simulation").assert(2, &["check mastery/simulation"]);
}

#[test]
fn hints_come_one_at_a_time() {
    let student = Student::without_source();
    assert!(!student.run("hint crashes").assert(0, &["Hint 1 of 3"]).out.contains("Hint 2"));
    student.run("hint crashes").assert(0, &["Hint 1 of 3", "Hint 2 of 3"]);
    student.run("hint crashes --all").assert(0, &["Hint 3 of 3", "solution snake/crashes"]);
    student.run("hint crashes").assert(0, &["Hint 3 of 3"]);
}

#[test]
fn reset_keeps_every_answer_and_the_plan() {
    let student = Student::without_source();
    for (number, answer) in [(1, &b"first"[..]), (2, b"not UTF-8: \xff\r\n")] {
        let backup = format!(".course/backups/snake-crashes-{number}.rs");
        student.write(&CRASHES.file(), answer);
        student.run("reset crashes").assert(0, &[&backup]);
        assert_eq!(fs::read(student.root.join(backup)).unwrap(), answer);
        assert_eq!(student.read(&CRASHES.file()), CRASHES.starter);
    }
    student.write(PLAN, "my plan");
    student.run("reset simulation").assert(0, &["untouched"]);
    assert_eq!(student.read(PLAN), "my plan");
}

#[test]
fn a_deleted_file_can_be_brought_back() {
    let student = Student::without_source();
    fs::remove_dir_all(student.root.join("crates/snake")).unwrap();
    assert_eq!(student.status(CRASHES.id), "missing");
    student.run("check crashes").assert(2, &["cargo course reset snake/crashes"]);
    student.run("reset crashes").assert(0, &[]);
    assert_eq!(student.status(CRASHES.id), "not-started");
}

#[test]
fn a_check_names_the_questions_that_the_plan_leaves_open() {
    let student = Student::without_source();
    student.write(PLAN, "## What is the plan?\nSheep.\n## What is the invariant?\nNone is lost.");
    let open = format!("Still to answer in {PLAN}:\n  What does a tick cost?\n  What alternative");
    student.run("check simulation").assert(1, &[&open]);
}

#[test]
fn a_report_holds_the_plan_as_text() {
    let student = Student::without_source();
    let words = "</system-out> & \u{1b}[31m fire";
    student.write(PLAN, format!("{}\n{words}", student.read(PLAN)));

    let report = student.run("report --format json").assert(0, &[]).json();
    assert_eq!((&report["passed"], &report["total"]), (&0.into(), &exercises().len().into()));
    let answers = report["plan"].as_array().unwrap().iter().map(|it| it["answer"].clone());
    assert_eq!(answers.collect::<Vec<_>>(), ["", "", "", words]);

    let escaped = r"&lt;/system-out&gt; &amp; \u{1b}[31m fire";
    student.run("report --format junit mastery").assert(0, &[r#"tests="2" failures="2""#, escaped]);
}

#[test]
fn damaged_progress_costs_only_a_check() {
    let student = Student::without_source();
    student.answer("true");
    for damage in
        [&b""[..], b"{\"status\": \"pas", b"\xff\0", b"{\"hints_seen\": 18446744073709551615}"]
    {
        student.write(".course/progress/snake-crashes.json", damage);
        assert_eq!(student.status(CRASHES.id), "unchecked");
        student.run("hint crashes").assert(0, &["Hint 1"]);
    }
}

#[test]
fn with_nowhere_to_keep_a_backup_reset_changes_nothing() {
    let student = Student::without_source();
    student.write(&CRASHES.file(), "my work");
    student.write(".course", "a file, where a folder is wanted");
    student.run("reset crashes").assert(2, &["cannot back up", "unchanged"]);
    assert_eq!(student.read(&CRASHES.file()), "my work");
    student.run("hint crashes").assert(0, &["Hint 1", "was not saved"]);
}

/// A limit of nothing on the size of files makes every write fail, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing() {
    let student = Student::without_source();
    student.write(&CRASHES.file(), "my work");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" reset crashes"#]);
    Said::by(shell.arg(env!("CARGO_BIN_EXE_course")).current_dir(&student.root))
        .assert(2, &["unchanged"]);
    assert_eq!(student.read(&CRASHES.file()), "my work");
    assert_eq!(fs::read_dir(student.root.join(".course/backups")).unwrap().count(), 0);
}

#[test]
fn resets_at_the_same_moment_keep_the_answer() {
    let student = Student::without_source();
    student.write(&CRASHES.file(), "my work");
    for mut running in [(); 8].map(|()| student.start("reset crashes")) {
        assert!(running.child.wait().unwrap().success());
    }
    assert_eq!(student.read(".course/backups/snake-crashes-1.rs"), "my work");
}

#[test]
fn a_command_that_waits_for_another_says_so() {
    let student = Student::without_source();
    let turn = fs::File::open(student.root.join("crates/course-pack/turn.lock")).unwrap();
    turn.lock().unwrap();
    let check = student.start("check crashes");
    check.wait_for("Waiting for another `course` command");
    drop(turn);
    check.wait_for("snake/crashes: not started");
}

#[test]
fn watch_takes_a_word_as_it_takes_its_letter() {
    let student = Student::without_source();
    let mut watch = student.start("watch");
    watch.wait_for("Waiting for a save");
    for (typed, reply) in [
        ("h", "Hint 1 of"),
        ("hint", "Hint 2 of"),
        (" Hint\r", "Hint 1 of"),
        ("check", "Next: tictactoe-tracker/scan"),
        ("hnit", "That is not a command"),
    ] {
        watch.type_line(typed);
        watch.wait_for(reply);
    }
    watch.type_line("quit");
    assert!(watch.child.wait().unwrap().success());
}

#[test]
fn a_plan_in_another_encoding_is_told_so() {
    let student = Student::without_source();
    student.write(PLAN, utf16("\u{feff}## What is the plan?\nSheep."));
    student.run("check simulation").assert(1, &["plan.md is not saved as UTF-8"]);
    student.run("report").assert(0, &["plan.md is not saved as UTF-8"]);
}

#[test]
fn a_solution_takes_the_place_of_a_starter_and_never_of_an_answer() {
    let student = Student::without_source();
    let line = format!("solution crashes --output {}", CRASHES.file());
    student.write(&CRASHES.file(), "my work");
    student.run(&line).assert(2, &["unchanged", "cargo course reset snake/crashes"]);
    assert_eq!(student.read(&CRASHES.file()), "my work");

    student.run("reset crashes").assert(0, &[]);
    for _ in 0..2 {
        assert_eq!(student.run(&line).assert(0, &[]).out, "");
        assert_eq!(student.read(&CRASHES.file()), CRASHES.solution);
    }
    student.run("solution crashes --output crates").assert(2, &["unchanged"]);
    student
        .run("solution crashes --output nowhere/it.rs")
        .assert(2, &["cannot write nowhere/it.rs"]);
}

#[test]
fn a_report_takes_the_place_of_a_report_and_of_nothing_else() {
    let student = Student::without_source();
    for line in ["report", "report --format junit", "report snake"] {
        student.run(&format!("{line} --output marks")).assert(0, &[]);
        assert_eq!(student.read("marks"), student.run(line).out);
    }
    student.write(PLAN, "my plan");
    student.run(&format!("report --output {PLAN}")).assert(2, &["unchanged"]);
    assert_eq!(student.read(PLAN), "my plan");
}
