//! Whose a hand-in is, by its name.

use super::{hand_in, right, sheets};

const ROSTER: &str = "First name,Last name,Email address,ID\n\
    Ada,King,aking@example.org,5\nAda,King Smith,aks@example.org,12\nAlan M.,Turing,at1@example.org,12345678\n\
    Li,Wei,lw1@example.org,2026\nLi,Wei,lw2@example.org,1\nJosé,García,jg@example.org,0042\n";

/// Who gets the points, and who is held back.
fn fate_of(name: &str) -> String {
    let totals = sheets(&right([name]), ROSTER).totals();
    Vec::from_iter(totals.into_iter().filter(|it| !it.ends_with('='))).join(", ")
}

#[test]
fn a_name_that_holds_one_person_is_theirs() {
    for (name, owner) in [
        ("king_ada", "Ada King"),
        ("AKING", "Ada King"),
        ("Week 5_aking_attempt_2026-10-01-12-00-00", "Ada King"),
        ("1234-5678 - Ada King - Oct 1, 2026 1200 PM", "Ada King"),
        ("week-5-aking", "Ada King"),
        ("5", "Ada King"),
        ("week-5-ada-king-smith", "Ada King Smith"),
        ("hw_12345678", "Alan M. Turing"),
        ("Alan Turing", "Alan M. Turing"),
        ("alan", "Alan M. Turing"),
        ("garcia_jose", "José García"),
        ("42", "José García"),
        ("li-wei-lw2", "Li Wei"),
    ] {
        assert_eq!(fate_of(name), format!("{owner}=1.5"), "{name}");
    }
}

#[test]
fn a_doubt_is_not_guessed() {
    assert_eq!(fate_of("li-wei"), "Li Wei=?, Li Wei=?, li-wei=?");
    assert_eq!(fate_of("ada"), "ada=?, Ada King=?, Ada King Smith=?");
    assert_eq!(fate_of("aking and jg"), "Ada King=?, aking and jg=?, José García=?");
    for stranger in ["week-5-stranger", "making", "Ada Turing", "--"] {
        assert!(fate_of(stranger).ends_with(&format!("{stranger}=?")), "{stranger}");
        assert!(!fate_of(stranger).contains("1.5"));
    }
}

#[test]
fn one_student_s_hand_ins_are_one_and_two_numbers_are_two_people() {
    let roster = "name,username\nAda King,aking";
    assert_eq!(sheets(&right(["aking_1", "Ada King"]), roster).totals(), ["Ada King=1.5"]);
    let attempts = [hand_in("aking_1", &["wrong"]), hand_in("aking_2", &["right"])];
    assert_eq!(sheets(&attempts, roster).totals(), ["Ada King=?"]);
    let totals = sheets(&right(["kingada#1", "kingada#2"]), roster).totals();
    assert_eq!(totals, ["Ada King=?", "kingada (1)=?", "kingada (2)=?"]);
}

#[test]
fn a_row_with_only_a_name_or_only_an_identifier_is_kept() {
    let class = right(["ada-king", "bo7", "anon_Ab3xZ"]);
    let roster = "Name,NetID\nAda King,\n,bo7\n,cy8\nDi Ma,Ab3xZ";
    assert_eq!(sheets(&class, roster).totals(), ["Ada King=1.5", "bo7=1.5", "cy8=", "Di Ma=1.5"]);
}

#[test]
fn a_first_name_that_is_also_an_identifier_wins_no_other_s_hand_in() {
    let roster = "Name,Email\nMax Weber,max@example.org\nMax J. Müller,mm@example.org";
    let totals = |name, roster: &str| sheets(&right([name]), roster).totals().join(", ");
    assert_eq!(totals("Max Müller", roster), "Max J. Müller=1.5, Max Weber=");
    assert_eq!(totals("Max Roth", roster), "Max J. Müller=, Max Roth=?, Max Weber=");
    let with_usernames = roster.replace("@example.org", "");
    assert_eq!(totals("Max Müller", &with_usernames), "Max J. Müller=?, Max Müller=?, Max Weber=?");
}

#[test]
fn a_hand_in_that_may_be_another_s_newer_version_holds_both_back() {
    let class =
        [hand_in("ada", &["wrong"]), hand_in("Ada_final", &["right"]), hand_in("adam", &["right"])];
    assert_eq!(sheets(&class, "").totals(), ["ada=?", "Ada_final=?", "adam=1.5"]);
    assert_eq!(
        sheets(&class, "name\nAda King\nAdam Bo").totals(),
        ["Ada King=?", "Ada_final=?", "Adam Bo=1.5"]
    );
    assert_eq!(
        sheets(&class, "name\nAda\nAda Final\nAdam").totals(),
        ["Ada=0", "Ada Final=1.5", "Adam=1.5"]
    );
}

#[test]
fn other_words_beside_a_name_may_make_it_another_s() {
    let roster = "Name,Username,Tutor email\nAnn Lee,,bo@example.org\nMay Lee,,\nAda King,king,\n\
        Maria Garcia,,\nMaria Lopez,,\nCy Doe,,";
    for name in [
        "Mary Ann Lee",
        "Bob King",
        "maria_garcia_lopez",
        "Ann Lee + Cy",
        "1-2 - Zed Lee - May 2",
        "bo",
    ] {
        let totals = sheets(&right([name]), roster).totals().join(", ");
        assert!(totals.contains(&format!("{name}=?")) && !totals.contains("1.5"), "{totals}");
    }
    let of_a_class =
        sheets(&right(["Ann Lee homework", "Cy Doe homework", "1-2 - Ada King - May 2"]), roster);
    assert_eq!(of_a_class.totals()[..3], ["Ada King=1.5", "Ann Lee=1.5", "Cy Doe=1.5"]);
    assert!(!of_a_class.grades.concat().contains("matched by"));
    assert!(
        sheets(&right(["cy_doe_v2"]), roster).grades.concat().contains("of the name: cy_doe_v2")
    );
}

#[test]
fn a_name_as_the_roster_spells_it_is_in_no_doubt() {
    for pair in [["Li Wei", "Wei Li"], ["Văn Hùng", "Văn Hưng"], ["रमा", "राम"]] {
        let totals = sheets(&right([pair[0]]), &format!("Name\n{}", pair.join("\n"))).totals();
        assert_eq!(totals, [format!("{}=1.5", pair[0]), format!("{}=", pair[1])]);
    }
    let namesakes = "Name,Email\nJo Ma,jo.ma@example.org\nJo Ma,jo.ma2@example.org";
    assert_eq!(sheets(&right(["jo.ma"]), namesakes).totals(), ["Jo Ma=1.5", "Jo Ma="]);
}
