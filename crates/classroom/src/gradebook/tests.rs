use course_pack::checks::snake::{crashes, draw};

use super::{Roster, grades, import, register};
use crate::assignment::Assignment;
use crate::hand_ins::{Answer, Found, HandIn, Sender};
use crate::judging::{Ending, Verdict, Verdicts};
use crate::papers::{Flags, Paper};

/// `student` is a name, and perhaps `#` and a number. Each text is an answer to `snake/crashes`.
fn hand_in(student: &str, texts: &[&str]) -> HandIn {
    let (name, number) =
        student.split_once('#').map_or((student, None), |(name, it)| (name, Some(it.to_owned())));
    let found = |text: &&str| Found {
        place: format!("{text}.rs"),
        answer: Answer::of(text),
        plan: String::new(),
    };
    let answers = [
        (draw::EXERCISE.id, Vec::new()),
        (crashes::EXERCISE.id, texts.iter().map(found).collect()),
    ];
    HandIn {
        sender: Sender { name: name.to_owned(), number },
        answers: answers.into(),
        ..HandIn::default()
    }
}

/// The lines of `grades.csv` and of the file to import, with no quotes.
fn sheets(hand_ins: &[HandIn], roster: Option<&str>) -> [Vec<String>; 2] {
    let tasks = vec![(&draw::EXERCISE, 1.0), (&crashes::EXERCISE, 1.5)];
    let assignment = Assignment { title: "Week 5".to_owned(), seed: 0, tasks, is_chosen: true };
    let answers = [("right", Ending::Passed), ("wrong", Ending::Wrong)]
        .map(|(text, it)| (Answer::of(text), it));
    let verdicts = Verdicts::from_iter(answers.iter().map(|(answer, ending)| {
        (
            (crashes::EXERCISE.id, answer),
            Verdict { ending: *ending, message: String::new(), failure: None },
        )
    }));
    let papers = Vec::from_iter(hand_ins.iter().map(|it| Paper::of(&assignment, it, &verdicts)));
    let roster = roster.map(|text| Roster::parse(text).unwrap());
    let lines = register(&papers, &Flags::among(&assignment, &papers), roster.as_ref());
    let to_import =
        roster.as_ref().and_then(|it| import(&assignment, &lines, it)).unwrap_or_default().1;
    [grades(&assignment, &lines, roster.as_ref()), to_import].map(|bytes| {
        assert!(bytes.is_empty() || bytes.starts_with("\u{feff}".as_bytes()));
        String::from_utf8(bytes)
            .unwrap()
            .replace(['"', '\u{feff}'], "")
            .lines()
            .map(str::to_owned)
            .collect()
    })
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
        "Bo (1),0,0,,DECIDE | two answers for snake/crashes: right.rs, wrong.rs,feedback/bo-1.html",
        "Bo (2),0,0,0,DECIDE | no answers, only starters,feedback/bo-2.html",
        "bo 2,0,0,0,DECIDE | no answers, only starters,feedback/bo-2-2.html",
    ];
    assert_eq!(sheets(&class, None)[0], wanted);
}

#[test]
fn canvas_gets_one_column_and_only_settled_totals() {
    let roster = "Student,ID,SIS User ID,Section,Old quiz (77)\n    Points Possible,,,,10\n\
        \"Lovelace, Ada\",12,s1,A,9\n\"Turing, Alan\",14,s2,A,8\n\"Hopper, Grace\",15,s3,B,7\n";
    let class = [
        hand_in("lovelaceada#12", &["right"]),
        hand_in("turingalan#14", &["right", "wrong"]),
        hand_in("hoppergrace#99", &["right"]),
    ];
    let [grades, import] = sheets(&class, Some(roster));
    assert_eq!(
        import,
        [
            "Student,ID,SIS User ID,Section,Week 5",
            "Points Possible,,,,2.5",
            "Lovelace, Ada,12,s1,A,1.5"
        ]
    );
    assert!(grades[0].starts_with("student,ID,SIS User ID,total,"));
    assert_eq!(grades[1], "Hopper, Grace,15,s3,,,,no hand-in,");
    assert!(grades[2].starts_with("hoppergrace,,,1.5,0,1.5,not in the roster"));
}

#[test]
fn a_roster_that_a_spreadsheet_rearranged_gives_the_same_import() {
    let roster = "Quiz,Section,ID,Student\n9,A,12.0,Ada\n";
    let [_, import] = sheets(&[hand_in("ada#12", &["right"])], Some(roster));
    assert_eq!(import, ["Student,ID,Section,Week 5", "Points Possible,,,2.5", "Ada,12.0,A,1.5"]);
}

#[test]
fn moodle_gets_its_worksheet_back_out_of_its_own_maximum() {
    let roster = "Identifier;Full name;Grade;Maximum Grade;Last modified (grade)\n\
        Participant 21;Ada L;;100,00;-\nParticipant 22;Ada L;40;100,00;-\n";
    let [_, import] = sheets(&[hand_in("Ada L#21", &["right"])], Some(roster));
    assert_eq!(
        import[1..],
        ["Participant 21,Ada L,60,100,00,-", "Participant 22,Ada L,40,100,00,-"]
    );
}

#[test]
fn a_name_is_matched_in_any_form_and_a_doubt_is_not_guessed() {
    let roster = "First name,Last name,Email address\nAda,Lovelace,al7@example.org\nAlan,Turing,at1@example.org\n\
        Li,Wei,lw1@example.org\nLi,Wei,lw2@example.org\n";
    let class = [
        hand_in("lovelace_ada", &["right"]),
        hand_in("AT1", &["right"]),
        hand_in("li-wei", &["right"]),
    ];
    let [grades, import] = sheets(&class, Some(roster));
    assert!(grades[1].starts_with("Ada Lovelace,al7@example.org,1.5"));
    assert!(grades[2].starts_with("Alan Turing,at1@example.org,1.5"));
    assert!(grades[5].starts_with("li-wei,,1.5,0,1.5,fits 2 rows"));
    assert!(import.is_empty());
}

#[test]
fn a_name_is_matched_with_or_without_its_accents() {
    let roster = "name,id\nJosé García,1\nZoe\u{308} Li,2\nRené Roy,3\nRene Roy,4\n";
    let class = ["garcia_jose", "Zoë Li", "rene-roy"].map(|name| hand_in(name, &["right"]));
    let [grades, _] = sheets(&class, Some(roster));
    assert!(grades[1].starts_with("José García,1,1.5"));
    assert!(grades[3].starts_with("rene-roy,,1.5,0,1.5,fits 2 rows"));
    assert!(grades[5].starts_with("Zoe\u{308} Li,2,1.5"));
}

#[test]
fn a_faulty_roster_is_told_its_fault() {
    for (text, fault) in
        [("", "no column"), ("id,mail\n1,a", "no column"), ("name,id\nL, Ada,1", "line 2")]
    {
        assert!(Roster::parse(text).err().unwrap().contains(fault), "{text}");
    }
}
