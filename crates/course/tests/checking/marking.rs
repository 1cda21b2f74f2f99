//! `course mark`, with the real compiler.

use std::fs;

use course_pack::checks::mastery::simulation::EXERCISE as SIMULATION;

use crate::student::{CRASHES, RIGHT, Student, TAIL_ALWAYS_SOLID, exercises, utf16};

pub(crate) const MARK: &str = "mark ../class --out ../marks";

pub(crate) fn answer(body: &str) -> String {
    CRASHES.starter.replace("todo!()", body)
}

/// The row of this student in `grades.csv`, with no quotes.
pub(crate) fn row(marks: &Student, student: &str) -> String {
    let grades = marks.read("grades.csv").replace('"', "");
    grades.lines().find(|line| line.starts_with(&format!("{student},"))).expect(student).to_owned()
}

#[test]
fn each_answer_has_its_own_fate_and_the_checkout_is_untouched() {
    let teacher = Student::with_source();
    teacher.answer("the teacher's own, which does not compile");
    let before = parcel::read_all(&teacher.root, |_| true).unwrap();
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    let copies = format!("let _ = Vec::from_iter(&body.order); {RIGHT}");
    let students = [
        ("right", RIGHT, "2,2,,"),
        ("same", RIGHT, "2,2,,"),
        ("wrong", TAIL_ALWAYS_SOLID, "0,0,,"),
        ("lawless", "println!(\"</pre><script>\"); !board.contains(target)", "0,0,,"),
        ("costly", &copies, "0,0,,"),
        ("hangs", "loop {}", "0,0,had to be stopped"),
        (
            "aborts",
            "std::process::abort()",
            ",,DECIDE | had to be stopped: snake/crashes | reaches outside",
        ),
        ("typo", "if {", "0,0,does not compile"),
        ("library", "snake::rules::crashes(board, body, target, grows)", "0,0,calls the library"),
    ];
    students
        .iter()
        .for_each(|(name, body, _)| class.write(&format!("{name}/crashes.rs"), answer(body)));
    class.write("utf16/crashes.rs", utf16(&answer(RIGHT)));
    class.write("assignment.toml", "[points]\ncrashes = 2");

    let command = format!("{MARK} --assignment ../class/assignment.toml");
    teacher.run(&command).assert(0, &["Answers: 10. Different ones: 9. Checked before: 0."]);
    for (name, _, cells) in students {
        assert!(row(&marks, name).starts_with(&format!("{name},{cells}")), "{}", row(&marks, name));
    }
    assert!(marks.read("feedback/utf16.html").contains("not saved as UTF-8"));
    assert!(marks.read("feedback/library.html").contains("uses `snake::rules`"));
    assert!(marks.read("feedback/typo.html").contains("--&gt; crates/snake/exercises/crashes.rs:"));
    assert!(marks.read("feedback/wrong.html").contains(r#"data-moment="3.0""#));
    assert!(marks.read("feedback/lawless.html").contains("&lt;/pre&gt;&lt;script&gt;"));
    let page = marks.read("class.html");
    assert!(page.contains("The law <code>no-overlap</code>") && !page.contains("lawless"));

    assert!(parcel::read_all(&teacher.root, |_| true).unwrap() == before);
    assert!(!teacher.root.join(".course").exists());
    teacher.run(&command).assert(0, &["Checked before: 9."]);
    teacher.run("mark ../class --out crates").assert(2, &["holds no earlier marking"]);
    teacher.run("mark ../class --out ../class/marks").assert(2, &["among the hand-ins"]);
}

#[test]
fn a_check_that_misjudges_its_solution_or_its_starter_marks_nobody() {
    let teacher = Student::with_source();
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    class.write("wrong/crashes.rs", answer(TAIL_ALWAYS_SOLID));
    let with = |file: &str, right: &str, wrong: &str, words: &str| {
        let text = teacher.read(file);
        assert!(text.contains(right));
        teacher.write(file, text.replace(right, wrong));
        teacher.cargo(&format!("course {MARK}")).assert(2, &[words]);
        teacher.write(file, text);
    };
    let (rules, starter) =
        ("crates/snake/src/rules.rs", "crates/course-pack/checks/snake/crashes/starter.rs");
    with(
        rules,
        "target == body.tail() && !grows",
        "false && grows",
        "solution of snake/crashes does not pass",
    );
    with(starter, "todo!()", RIGHT, "starter of snake/crashes passes");
    assert!(!fs::exists(marks.root.join("grades.csv")).unwrap());
}

#[test]
fn a_doubt_is_held_back_until_a_ruling_settles_it() {
    let teacher = Student::with_source();
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    let with_a_module = answer("util::crashes(board, body, target, grows)") + "mod util;";
    class.write("module/crashes.rs", &with_a_module);
    class.write("module/util.rs", CRASHES.solution);
    class.write("lost/crashes.rs", &with_a_module);
    class.write("borrows/crashes.rs", &with_a_module);
    class.write("borrows/util.rs", "pub use snake::rules::crashes;");
    class.write("newer/crashes.rs", answer(TAIL_ALWAYS_SOLID));
    class.write("newer/crashes_final.rs", CRASHES.solution);
    class.write("archive/crashes.rs", answer(TAIL_ALWAYS_SOLID));
    class.write("archive/final.7z", "");
    class.write("prints/crashes.rs", answer(&format!("dbg!(target); {RIGHT}")));
    // By its own processor time, it works for twice as long as a step may.
    let slow = "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| { \
        let mut stopwatch = lesson_kit::exercise::Stopwatch::start(std::time::Duration::from_secs(6)); \
        let busy = std::sync::atomic::AtomicBool::new(true); let order = std::sync::atomic::Ordering::SeqCst; \
        std::thread::scope(|it| { it.spawn(|| while busy.load(order) {}); \
        while stopwatch.poll().is_none() { std::thread::sleep(lesson_kit::exercise::POLL_INTERVAL) } \
        busy.store(false, order) }) });";
    class.write("slow/crashes.rs", answer(&format!("{slow} {RIGHT}")));
    class.write("assignment.toml", "[points]\ncrashes = 2");
    let mark = format!("{MARK} --assignment ../class/assignment.toml");

    let doubts = [
        "lost: DECIDE | needs a file that was not found",
        "borrows: DECIDE | calls the library",
        "newer: DECIDE | not recognised: newer/crashes_final.rs",
        "archive: DECIDE | cannot read archive/final.7z",
        "slow: DECIDE | passes only with more time",
    ];
    teacher.run(&mark).assert(0, &doubts);
    assert!(
        row(&marks, "module").starts_with("module,2,")
            && row(&marks, "prints").starts_with("prints,2,")
    );
    assert!(row(&marks, "slow").starts_with("slow,,,DECIDE"));
    assert!(marks.read("feedback/lost.html").contains("still to decide"));

    fs::remove_dir_all(class.root.join("slow")).unwrap();
    let ruling =
        "[[ruling]]\nstudent = 'lost'\npoints = 1.5\nreason = 'I saw <util.rs> in the lab.'";
    marks.write("rulings.toml", marks.read("rulings.toml") + ruling);
    for _ in 0..2 {
        assert!(!teacher.run(&mark).assert(0, &[]).out.contains("lost:"));
        assert!(row(&marks, "lost").starts_with("lost,1.5,"));
        assert!(marks.read("feedback/lost.html").contains("I saw &lt;util.rs&gt; in the lab."));
    }
}

#[test]
fn every_solution_passes_with_a_teacher_s_seed_and_a_scenario_counts() {
    let teacher = Student::with_source();
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    let without_bevy = Vec::from_iter(exercises().into_iter().filter(|it| it.lesson() != "wiring"));
    without_bevy.iter().for_each(|it| class.write(&format!("all/{}", it.file()), it.solution));
    class.write("scenario/simulation.rs", SIMULATION.solution);
    class.write(
        "scenario/replays/mine.toml",
        "format = 1\ngame = 'simulation'\nscript = 'no-such-key'",
    );

    teacher.run(&format!("{MARK} --seed 4711")).assert(0, &[]);
    assert!(row(&marks, "all").starts_with(&format!("all,{},", without_bevy.len())));
    assert!(!marks.read("feedback/all.html").contains("warning"));
    assert!(marks.read("feedback/scenario.html").contains("no-such-key"));
}

#[cfg(unix)]
#[test]
fn a_marking_goes_on_after_ctrl_c() {
    use nix::sys::signal::{SIGINT, kill};
    use nix::unistd::Pid;

    let teacher = Student::with_source();
    let [class, marks] = ["class", "marks"].map(|it| teacher.empty_folder(it));
    class.write("ada/crashes.rs", answer(RIGHT));
    let draw = course_pack::checks::snake::draw::EXERCISE;
    class.write("bo/draw.rs", draw.starter.replace("todo!()", "loop {}"));
    class.write("ada/advance.rs", course_pack::checks::snake::advance::EXERCISE.solution);

    let mut marking = teacher.start(&format!("{MARK} --jobs 1"));
    marking.wait_for("Checked 2 of 3");
    kill(Pid::from_raw(marking.child.id().cast_signed()), SIGINT).unwrap();
    assert_eq!(marking.child.wait().unwrap().code(), Some(130));
    assert!(!fs::exists(marks.root.join("grades.csv")).unwrap());
    teacher.run(MARK).assert(0, &["Checked before: 2."]);
    assert!(row(&marks, "ada").starts_with("ada,2,"));
}
