//! What holds a total back, and the rulings that settle it.

use super::{FORGED, HandIn, hand_in, right, ruled, sheets};

fn ruling(lines: &str) -> String {
    format!("[[ruling]]\nreason = 'Because.'\n{}\n", lines.replace("; ", "\n"))
}

#[test]
fn a_zero_that_may_be_wrong_is_held_back() {
    let class = [
        HandIn { unrecognised: vec!["crashes_final.rs".into()], ..hand_in("a", &["wrong"]) },
        HandIn { unreadable: vec!["final.7z: only zip".into()], ..hand_in("b", &["wrong"]) },
        hand_in("c", &["slow"]),
        hand_in("d", &[FORGED]),
        hand_in("e", &["wrong"]),
    ];
    let sheets = sheets(&class, "");
    assert_eq!(sheets.totals(), ["a=?", "b=?", "c=?", "d=?", "e=0"]);
    let causes = ["not recognised: crashes_final.rs", "final.7z", "more time", "reaches outside"];
    assert!(sheets.grades[1..].iter().zip(causes).all(|(line, cause)| line.contains(cause)));
}

#[test]
fn a_ruling_gives_points_or_a_total() {
    let class = [hand_in("ada", &["slow"]), hand_in("Bo#1", &[]), hand_in("Bo#2", &["right"])];
    let rulings = ruling("student = 'Ada'; exercise = 'crashes'; points = 0.5")
        + &ruling("student = 'ada'; exercise = 'draw'; points = 1")
        + &ruling("student = 'Bo (1)'; points = 2");
    let sheets = ruled(&class, "", &rulings).unwrap();
    assert_eq!(sheets.totals(), ["ada=1.5", "Bo (1)=2", "Bo (2)=1.5"]);
    assert!(
        sheets.grades[1].starts_with("ada,1.5,1,0.5,") && sheets.grades[1].contains("your ruling")
    );
}

#[test]
fn a_ruling_says_whose_a_hand_in_is() {
    let roster = "name,id\nLi Wei,a1\nLi Wei,a2\nAda King,a3\nCy Bo,a4\nDi Ma,a5";
    let class = right(["li-wei", "the pair"]);
    assert_eq!(
        sheets(&class, roster).totals()[3..],
        ["Li Wei=?", "Li Wei=?", "li-wei=?", "the pair=?"]
    );

    let rulings = ruling("student = 'a2'; hand-in = 'li-wei'")
        + &ruling("student = 'King, Ada'; hand-in = 'the pair'")
        + &ruling("student = 'Cy Bo'; hand-in = 'the pair'")
        + &ruling("student = 'Di Ma'; points = 1");
    let totals = ruled(&class, roster, &rulings).unwrap().totals();
    assert_eq!(totals, ["Ada King=1.5", "Cy Bo=1.5", "Di Ma=1", "Li Wei=", "Li Wei=1.5"]);

    let of_a_stranger = ruled(&class, roster, &ruling("student = 'the pair'; points = 1"));
    assert!(of_a_stranger.unwrap().totals().contains(&"the pair=1".to_owned()));

    let with_no_roster = ruled(&class, "", &ruling("student = 'Ada'; hand-in = 'the pair'"));
    assert_eq!(with_no_roster.unwrap().totals(), ["Ada=1.5", "li-wei=1.5"]);
}

#[test]
fn a_ruling_that_fits_nobody_is_refused() {
    for (rulings, words) in [
        (ruling("student = 'Adda'; points = 1"), "no student is called \"Adda\""),
        (ruling("student = 'Li Wei'; points = 1"), "more than one student"),
        (ruling("student = 'a1'; hand-in = 'other'"), "no hand-in is called"),
        (ruling("student = 'a1'; points = 1").repeat(2), "two rulings"),
    ] {
        let said = ruled(&right(["a1"]), "name,id\nLi Wei,a1\nLi Wei,a2", &rulings).err().unwrap();
        assert!(said.contains(words), "{said}");
    }
}
