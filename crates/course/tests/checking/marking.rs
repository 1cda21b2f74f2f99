//! `course mark`, with the real compiler.

use std::fs;

use course_pack::checks::mastery::simulation::EXERCISE as SIMULATION;

use crate::student::{CRASHES, RIGHT, Student, TAIL_ALWAYS_SOLID, exercises, utf16};

const MARK: &str = "mark ../class --out ../marks";

fn answer(body: &str) -> String {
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
            "0,0,had to be stopped: snake/crashes | reaches outside",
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
