//! `course lab` with the real lab in a real window. It needs an X display, `xdotool` and `xwd`:
//!
//! `cargo build -p lab && xvfb-run -a cargo test --workspace --test checking -- --ignored`
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::student::{CRASHES, RIGHT, Running, Said, Student};

const SHOW_ME_BUTTON: &str = "900 136";
const NEVER_BITES: &str = "!board.contains(target)";
/// A long snake turns three times, and bites itself on tick 6.
const GAME: &str = "format = 1\ngame = 'snake'\nscript = 'tick*3 up tick left tick down tick*3'\n\
                    start.body = [[9, 7], [8, 7], [7, 7], [6, 7], [5, 7], [4, 7]]";

/// The copy's `lab` only starts the real one, so that Bevy is not built a second time.
fn student_with_the_real_lab() -> Student {
    let (student, real) =
        (Student::with_source(), Path::new(env!("CARGO_BIN_EXE_course")).with_file_name("lab"));
    assert!(real.is_file(), "first run: cargo build -p lab");
    let manifest = "[package]\nname = 'lab'\nedition = '2024'\nautolib = false\n[[bin]]\nname = 'lab'\npath = 'real.rs'";
    student.write("lab/Cargo.toml", manifest);
    let lab = format!("std::process::Command::new({real:?}).args(std::env::args_os().skip(1))");
    student.write(
        "lab/real.rs",
        format!("fn main() {{ let _ = std::os::unix::process::CommandExt::exec({lab}); }}"),
    );
    student.write(".course/game.toml", GAME);
    student
}

fn run(program: &str, words: &str) -> Vec<u8> {
    Command::new(program).args(words.split(' ')).output().expect(program).stdout
}

fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < Duration::from_secs(120), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

/// The window's id, once it has the keyboard.
fn open(student: &Student, arguments: &str, first_verdict: &str) -> (Running, String) {
    let course =
        student.start(&format!("lab {arguments} --size 1200x720 --record .course/kept.toml"));
    course.wait_for(first_verdict);
    (course, focus())
}

fn focus() -> String {
    let id = run("xdotool", "search --sync --onlyvisible --name ^State.over.time$");
    let id = String::from_utf8(id).unwrap().trim().to_owned();
    run("xdotool", &format!("windowfocus --sync {id}"));
    id
}

/// Whether anything is written in red below the boards, which is where the lab tells of a fault.
fn shows_a_fault(window: &str) -> bool {
    let dump = run("xwd", &format!("-silent -id {window}"));
    let pixels = dump[dump.len() - 4 * 1200 * 720..].as_chunks::<4>().0;
    let is_red = |[blue, green, red, _]: &&[u8; 4]| *red > 200 && *green < 140 && *blue < 140;
    pixels[1200 * 540..].iter().filter(is_red).count() > 300
}

fn children() -> String {
    String::from_utf8_lossy(&run("pgrep", "-af open-lab-.*/your-code-|--checkout.*a.student"))
        .into()
}

#[test]
#[ignore = "needs a display"]
fn each_save_shows_in_the_open_lab() {
    let student = student_with_the_real_lab();
    student.answer(RIGHT);
    let (mut course, window) =
        open(&student, "--replay .course/game.toml --tick 6", "snake/whole-game: not started");
    assert!(!shows_a_fault(&window));

    let changed = "Your edit changed history from tick 6";
    for (answer, news, is_at_fault) in [
        (NEVER_BITES, changed, true),
        (RIGHT, changed, false),
        (
            &format!("while body.taken.contains(&target) {{}} {NEVER_BITES}"),
            "Tick 6: your code did not finish",
            true,
        ),
        (RIGHT, changed, false),
        ("7", "crates/snake/exercises/crashes.rs, line 19: mismatched types. The last good", true),
        (&format!("false || {{ {RIGHT} }}"), "history is the same as before", false),
    ] {
        student.answer(answer);
        course.wait_for(news);
        wait_for(news, || shows_a_fault(&window) == is_at_fault);
    }
    wait_for("the same progress as ever", || student.status(CRASHES.id) == "passed");

    student.answer(NEVER_BITES);
    course.wait_for("snake/crashes: not yet");
    wait_for("the shortest script", || {
        run(
            "xdotool",
            &format!("mousemove --window {window} {SHOW_ME_BUTTON} sleep 0.3 click 1 sleep 1"),
        );
        !student.read(".course/kept.toml").contains("up tick left tick down tick*3")
    });
    assert!(student.read(".course/kept-1.toml").contains("tick*3 up tick left tick down tick*3"));

    run("xdotool", "key ctrl+q");
    assert!(course.child.wait().unwrap().success());
    assert_eq!(children(), "");
}

#[test]
#[ignore = "needs a display"]
fn no_child_outlives_course_or_the_lab() {
    let endings: [fn(&Running); 3] = [
        |course| drop(run("kill", &format!("-INT {}", course.child.id()))),
        |course| drop(run("kill", &format!("-KILL {}", course.child.id()))),
        |course| drop(run("pkill", &format!("-KILL -P {} -x lab", course.child.id()))),
    ];
    for end in endings {
        let student = student_with_the_real_lab();
        student.answer(RIGHT);
        let (course, _) = open(
            &student,
            "--with crashes --replay .course/game.toml --tick 6",
            "snake/crashes: passed",
        );
        student.answer("std::fs::write(\".course/looping\", \"\").ok(); loop {}");
        wait_for("the loop", || {
            children().contains("your-code-2")
                && fs::exists(student.root.join(".course/looping")).unwrap()
        });
        end(&course);
        wait_for("every child to end", || children().is_empty());
    }
}

#[test]
#[ignore = "needs a display"]
fn a_project_follows_its_saves_and_keeps_a_scenario() {
    let student = student_with_the_real_lab();
    let project = student.new_project("frog", "");
    let mut course = project.start_cargo("course lab --size 1200x720");
    course.wait_for("frog: passed");
    let window = focus();
    run("xdotool", "key Left sleep 1 key space sleep 0.5 key ctrl+s sleep 1 key Return");
    wait_for("the scenario", || project.root.join("replays/frog-1.toml").exists());

    let game = project.read("src/game.rs");
    project.write("src/game.rs", game.replace("neighbour(way)", "neighbour(way).neighbour(way)"));
    course.wait_for("Your edit changed history from tick 1");
    project.run("check").assert(1, &["replays/frog-1.toml: tick 1"]);
    project.write("src/game.rs", game + "fn");
    course.wait_for("src/game.rs, line ");
    wait_for("the error", || shows_a_fault(&window));

    run("xdotool", "key ctrl+q");
    assert!(course.child.wait().unwrap().success());
}

#[test]
#[ignore = "needs a display"]
fn a_handout_s_own_game_plays_by_the_answer_with_no_twin() {
    let student = student_with_the_real_lab();
    let (game, pack) = (student.new_project("frog", ""), student.empty_folder("week-5"));
    Said::by(student.command("pack ../week-5 --on").arg(&game.root)).assert(0, &[]);
    let folder = "crates/week-5/checks/week_5/example";
    let write = |file: &str, text: &str| pack.write(&format!("{folder}/{file}"), text);
    let answer = |body: &str| format!("pub fn lanes() -> i32 {{ {body} }}");
    write("starter.rs", &answer("todo!()"));
    write("solution.rs", &answer("2"));
    write("hidden.rs", "pub use super::check::check;");
    write("proof.rs", "");
    write(
        "harness.rs",
        r#"pack_macros::harness!("week-5/example", swap, frog::Crossing);
        pub fn swap(mut game: frog::Crossing) -> frog::Crossing { game.config.lanes = answer::lanes(); game }"#,
    );
    let check = pack.read(&format!("{folder}/check.rs"));
    let check = check.split("pub fn check").next().unwrap();
    let step = r#"pub fn check(check: &mut Check, swap: lesson_kit::Swap<TheGame>) {
        check.expects("It starts on row 3.", "Count.", "format = 1\ngame = 'frog'\nscript = 'tick'\nexpect.frog = [5, 3]", swap);
    }"#;
    write(
        "check.rs",
        &(check.replace("Kind::Alone", r#"Kind::Rule { game: "frog::Crossing" }"#) + step),
    );
    pack.cargo("course handout").assert(0, &[]);
    student.run("add ../week-5/week-5.zip").assert(0, &[]);

    student.write("crates/week-5/exercises/example.rs", answer("2"));
    student.write(".course/hop.toml", "format = 1\ngame = 'frog'\nscript = 'left tick'");
    student.run("replay .course/hop.toml").assert(0, &["tick 1"]);
    let (mut course, window) = open(&student, "--replay .course/hop.toml", "scan: not started");
    student.write("crates/week-5/exercises/example.rs", answer("3"));
    course.wait_for("Your edit changed history");
    assert!(!shows_a_fault(&window));
    run("xdotool", "key ctrl+q");
    assert!(course.child.wait().unwrap().success());
}
