mod doubts;
mod matching;
mod rosters;
mod services;

use course_pack::checks::snake::{crashes, draw};

use super::{Import, Roster, grades, identify_students, lines};
use crate::assignment::Assignment;
use crate::exercise_bank::ExerciseBank;
use crate::hand_ins::{AnswerFiles, FoundAnswer, HandIn, PlatformId, Submitter};
use crate::judging::{AnswerVerdict, VerdictKind, Verdicts};
use crate::rulings;

const FORGED: &str = "std::fs::write(a, b)";
const ENDINGS: [(&str, VerdictKind); 4] = [
    ("right", VerdictKind::Passed),
    ("wrong", VerdictKind::Wrong),
    ("slow", VerdictKind::Slow),
    (FORGED, VerdictKind::Wrong),
];

/// `student` is a name, and perhaps `#` and Canvas's number, or `%` and Moodle's. Each text is an
/// answer to `snake/crashes`.
fn hand_in(student: &str, texts: &[&str]) -> HandIn {
    let submitter = match (student.split_once('#'), student.split_once('%')) {
        (Some((name, it)), _) => Submitter::new(name, Some(PlatformId::Canvas(it.into()))),
        (_, Some((name, it))) => Submitter::new(name, Some(PlatformId::Moodle(it.into()))),
        _ => Submitter::new(student, None),
    };
    let found = |text: &&str| FoundAnswer {
        place: format!("{text}.rs"),
        answer: AnswerFiles::of(text),
        plan: String::new(),
    };
    let answers = [
        (draw::EXERCISE.id, Vec::new()),
        (crashes::EXERCISE.id, texts.iter().map(found).collect()),
    ];
    HandIn { submitter, answers: answers.into(), ..HandIn::default() }
}

fn right<const N: usize>(students: [&str; N]) -> [HandIn; N] {
    students.map(|it| hand_in(it, &["right"]))
}

struct Sheets {
    /// The lines of each file, with no quotes.
    grades: Vec<String>,
    import: Vec<String>,
    import_text: String,
}

impl Sheets {
    /// Each student's name, `=` and total, and `?` if the teacher must decide.
    fn totals(&self) -> Vec<String> {
        let column = self.grades[0].split(',').position(|it| it == "total").unwrap();
        let total = |line: &String| {
            let cells = Vec::from_iter(line.split(','));
            let doubt = if line.contains("DECIDE") { "?" } else { "" };
            format!("{}={}{doubt}", cells[0], cells[column])
        };
        self.grades[1..].iter().map(total).collect()
    }
}

fn sheets(hand_ins: &[HandIn], roster: &str) -> Sheets {
    ruled(hand_ins, roster, "").unwrap()
}

/// `snake/draw` is worth 1, and `snake/crashes` 1.5. An empty roster is none.
fn ruled(hand_ins: &[HandIn], roster: &str, rulings: &str) -> Result<Sheets, String> {
    let tasks = vec![(&draw::EXERCISE, 1.0), (&crashes::EXERCISE, 1.5)];
    let assignment = Assignment { title: "Week 5".to_owned(), seed: 0, tasks, is_chosen: true };
    let answers = ENDINGS.map(|(text, it)| (AnswerFiles::of(text), it));
    let verdicts = Verdicts::from_iter(answers.iter().map(|(answer, kind)| {
        let verdict = AnswerVerdict { kind: *kind, message: String::new(), failure: None };
        ((crashes::EXERCISE.id, answer), verdict)
    }));
    let roster = (!roster.is_empty()).then(|| Roster::parse(roster)).transpose()?;
    let rulings = rulings::parse(rulings, &ExerciseBank::shipped(), &assignment)?;
    let students = identify_students(hand_ins, roster.as_ref(), &rulings)?;
    let lines = lines(&assignment, &students, &verdicts);
    let import = roster.as_ref().map(|it| Import::of(it, &assignment)).transpose()?.flatten();

    let grades = String::from_utf8(grades(&assignment, &lines, roster.as_ref())).unwrap();
    assert!(grades.starts_with('\u{feff}'));
    let import_text =
        String::from_utf8(import.map(|it| it.file(&lines)).unwrap_or_default()).unwrap();
    let plain =
        |text: &str| text.replace(['"', '\u{feff}'], "").lines().map(str::to_owned).collect();
    Ok(Sheets { grades: plain(&grades), import: plain(&import_text), import_text })
}

#[test]
fn each_student_has_a_row_and_no_name_is_a_formula() {
    let class = [
        hand_in("=1+1", &["right"]),
        hand_in(" @x", &["wrong"]),
        hand_in("Bo#1", &["right", "wrong"]),
        hand_in("Bo#2", &[]),
        hand_in("bo 2", &[]),
    ];
    let wanted = [
        "student,total,snake/draw,snake/crashes,flags,feedback",
        "' @x,0,0,0,,feedback/x.html",
        "'=1+1,1.5,0,1.5,,feedback/1-1.html",
        "Bo (1),,0,,DECIDE | two answers for snake/crashes: right.rs, wrong.rs,feedback/bo-1.html",
        "Bo (2),,0,0,DECIDE | no answers, only starters,feedback/bo-2.html",
        "bo 2,,0,0,DECIDE | no answers, only starters,feedback/bo-2-2.html",
    ];
    assert_eq!(sheets(&class, "").grades, wanted);
}
