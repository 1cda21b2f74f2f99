//! Canvas's gradebook, and Moodle's worksheet.

use super::{hand_in, right, ruled, sheets};

const CANVAS: &str = "Student,ID,SIS User ID,Section,Old quiz (77),Week 5 (881),Current Score\n\
    ,,,,,Manual Posting,\n    Points Possible,,,,10.00,100.00,(read only)\n\
    \"Lovelace, Ada\",12,s1,A,9,,\n\"Turing, Alan\",14,s2,A,8,,\n\"Hopper, Grace\",15,s3,B,7,,\n";
const MOODLE: &str = "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments\n\
    Participant 20,Ada King,Team Red,,10.00,- see me \nParticipant 21,Bo Li,Team Blue,4.00,10.00,\n\
    Participant 22,Cy Ma,Team Red,,10.00,=1\n";

#[test]
fn canvas_gets_its_own_column_out_of_its_own_points_and_only_settled_totals() {
    let class = [
        hand_in("lovelaceada#12", &["right"]),
        hand_in("turingalan#14", &["right", "wrong"]),
        hand_in("hoppergrace#99", &["right"]),
    ];
    let sheets = sheets(&class, CANVAS);
    let wanted = [
        "Student,ID,SIS User ID,Section,Week 5 (881)",
        "Points Possible,,,,100.00",
        "Lovelace, Ada,12,s1,A,60",
    ];
    assert_eq!(sheets.import, wanted);
    assert!(sheets.import_text.starts_with("\"Student\""));
    assert!(sheets.grades[0].starts_with("student,ID,SIS User ID,total,"));
    assert_eq!(sheets.grades[1], "Hopper, Grace,15,s3,,,,no hand-in,");
    assert!(sheets.grades[2].starts_with("hoppergrace,,,,0,1.5,DECIDE | not in the roster"));
}

#[test]
fn canvas_s_number_does_not_win_over_another_student_s_name() {
    let roster = "Student,ID,Section\nAda Lovelace,12,A\nAlan Turing,14,A";
    let totals = |name| sheets(&right([name]), roster).totals().join(", ");
    assert_eq!(totals("turingalan#12"), "Ada Lovelace=?, Alan Turing=?, turingalan=?");
    assert_eq!(totals("teamred#12"), "Ada Lovelace=1.5, Alan Turing=");
}

#[test]
fn other_exports_of_canvas_s() {
    let import = |roster: &str| sheets(&right(["lovelaceada#12"]), roster).import.join("|");
    let ends =
        |roster: String, end: &str| assert!(import(&roster).ends_with(end), "{}", import(&roster));
    ends(
        CANVAS.replace("Week 5", "Week 6"),
        "Week 5|Points Possible,,,,2.5|Lovelace, Ada,12,s1,A,1.5",
    );
    ends(CANVAS.replace("100.00", "0.00"), "Points Possible,,,,0.00|Lovelace, Ada,12,s1,A,1.5");
    ends(CANVAS.replace("100.00", "\"1,000.00\""), ",600");
    ends(CANVAS.replace("Current", "GitHub labs Current"), "100.00|Lovelace, Ada,12,s1,A,60");
    ends(CANVAS.replace("A,9,", "A,9,EX"), "Points Possible,,,,100.00");
    ends(CANVAS.replace(",12,", ",,"), "Lovelace, Ada,,s1,A,60");
    ends(
        "Quiz,Section,ID,Student\n9,A,12.0,Ada\n".into(),
        "Student,ID,Section,Week 5|Points Possible,,,2.5|Ada,12.0,A,1.5",
    );
    ends(
        "LastName;FirstName;ID;Section;week 5 (881)\n    Points Possible;;;;7,00\nLovelace;Ada;12;A;\n".into(),
        "LastName;FirstName;ID;Section;week 5 (881)|Points Possible;;;;7,00|Lovelace;Ada;12;A;4,2",
    );
    let twice = ruled(&right(["a"]), &CANVAS.replace("Old quiz", "Week 5"), "");
    assert!(twice.err().unwrap().contains("Give it one of these as its `title`"));
}

#[test]
fn each_member_of_a_moodle_group_gets_its_grade_and_no_other_cell_changes() {
    let wanted = [
        "Participant 20,Ada King,Team Red,6,10.00,- see me ",
        "Participant 21,Bo Li,Team Blue,4.00,10.00,",
        "Participant 22,Cy Ma,Team Red,6,10.00,=1",
    ];
    assert_eq!(sheets(&right(["Team Red%21"]), MOODLE).import[1..], wanted);
    // Before Moodle 4.1, each member had a copy.
    assert_eq!(
        sheets(&right(["Team Red-Ada King%20", "Team Red-Cy Ma%22"]), MOODLE).import[1..],
        wanted
    );

    let with_no_groups = MOODLE.replace("Group", "Status");
    let totals = sheets(&right(["Team Red%21"]), &with_no_groups).totals();
    assert_eq!(totals, ["Ada King=", "Bo Li=?", "Cy Ma=", "Team Red=?"]);
}

#[test]
fn an_anonymous_worksheet_is_matched_by_its_numbers() {
    let roster =
        "Identifier;Grade;Maximum Grade\nParticipant 21;;100,00\nParticipant 22;40,50;100,00\n";
    let sheets = sheets(&right(["Participant%21"]), roster);
    assert_eq!(sheets.import[1..], ["Participant 21;60;100,00", "Participant 22;40,50;100,00"]);
    let by_a_scale = ruled(&right(["a"]), &roster.replace("Maximum Grade", "Scale"), "");
    assert!(by_a_scale.err().unwrap().contains("graded by a scale"));
}

#[test]
fn one_service_s_number_is_not_the_other_s() {
    let import = sheets(&right(["Ada Lovelace%14"]), CANVAS).import;
    assert_eq!(import[2..], ["Lovelace, Ada,12,s1,A,60"]);
}
