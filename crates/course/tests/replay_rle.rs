//! `course replay` on Life patterns in RLE, as they are published and as people save them.

mod student;

use serde_json::{Value, json};
use student::Student;

const GLIDER: &str = "#N Glider\n#C It travels.\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n";

/// What it printed, or why the file cannot be used.
fn replay(text: &str, options: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let student = Student::at(folder.path().to_owned());
    student.write("pattern.rle", text);
    let said = student.run(&format!("replay pattern.rle {}", options.join(" ")));
    if said.code == Some(2) { Err(said.err) } else { Ok(said.assert(0, &[]).out) }
}

fn json_of(text: &str) -> Value {
    let out = replay(text, &["--json"]).unwrap_or_else(|error| panic!("{error}{text}"));
    serde_json::from_str(&out).expect("one line of JSON")
}

fn board_of(text: &str) -> (usize, usize) {
    let out = replay(text, &[]).expect("the pattern should open");
    let rows: Vec<&str> = out.lines().filter(|line| line.starts_with(['.', '#'])).collect();
    (rows[0].len(), rows.len())
}

#[track_caller]
fn assert_refused(text: &str, why: &str) {
    let error = replay(text, &[]).expect_err("the pattern should be refused");
    assert!(error.starts_with("error: pattern.rle: ") && error.contains(why), "{error}");
}

#[test]
fn a_pattern_starts_in_the_middle_of_the_board() {
    let cells = json!([[18, 15], [19, 13], [19, 15], [20, 14], [20, 15]]);
    let state = json!({ "cells": cells, "generation": 0, "population": 5 });
    assert_eq!(json_of(GLIDER), json!({ "tick": 0, "state": state }));
}

#[test]
fn the_manuals_example_is_a_glider() {
    let manual = include_str!("../../../docs/replay-format.md");
    let example = manual.split("```rle").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(json_of(example), json_of(GLIDER));
}

#[test]
fn the_board_leaves_room_as_far_as_the_limit_allows() {
    assert_eq!(board_of(GLIDER), (40, 30));
    assert_eq!(board_of("x = 36, y = 9\no8$35bo!"), (60, 33));
    assert_eq!(board_of("x = 1, y = 1\n200o!"), (300, 30));
    assert_eq!(board_of("x = 2048, y = 1\n2048o!"), (2048, 30));
}

#[test]
fn a_pattern_reads_the_same_however_it_was_typed_or_saved() {
    let spellings = ["b3/s23", "23/3", "S23/B3", "B3S23", "B3_S23", "B3/S32", "Conway's Life"];
    let variants = [
        format!("\u{feff}\n{GLIDER}Remarks may follow, 99999999999 of them."),
        GLIDER.replace('\n', "\r\n"),
        GLIDER.replace('\n', "\r"),
        GLIDER.replace('\n', " \n\n\t"),
        GLIDER.replace(" = ", "=").replace(", ", " ,"),
        GLIDER.replace("x =", "X =").replace("rule", "Rule"),
        GLIDER.replace(", rule = B3/S23", ""),
        GLIDER.replace("#N", "#CXRLE Pos=-7,-9 Gen=12\n#N"),
        GLIDER.replace("$2bo$3o!", "$ 2\nbo$\n#C half way!\n3o"),
        GLIDER.replace("bob$2bo$3o", ".A$2bx$3y"),
    ];
    let clean = json_of(GLIDER);
    for variant in spellings.map(|rule| GLIDER.replace("B3/S23", rule)).iter().chain(&variants) {
        assert_eq!(json_of(variant), clean, "{variant}");
    }
}

#[test]
fn another_rule_is_refused_by_name() {
    for rule in ["B36/S23", "3/23", "B3/S2", "B3/S23H", "LifeHistory", "R5,C0,M1,S34..58,NM"] {
        let why = format!("rule is `{rule}`, and Life plays only B3/S23");
        assert_refused(&GLIDER.replace("B3/S23", rule), &why);
    }
    assert_refused("#r 23/36\nx = 1, y = 1\no!", "rule is `23/36`");
    assert_refused("x = 1, y = 1, rule = \u{1b}[2J\no!", "rule is `\\u{1b}[2J`");
}

#[test]
fn a_torus_keeps_its_size_and_wraps_and_other_boards_are_refused() {
    let on = |board| GLIDER.replace("S23", &format!("S23:{board}"));
    assert_eq!(board_of(&on("T8,6")), (8, 6));
    let text = course_pack::life_rle::as_replay(on("T8,6")).unwrap();
    assert!(text.contains("wrap = true") && text.contains("about = \"Glider\""), "{text}");

    assert_refused(&on("T2,6"), "larger than its own board of 2 by 6");
    assert_refused(&on("T8,2049"), "`height` must be from 3 to 2048");
    for board in ["T0,6", "T8+1,6", "K8*,6"] {
        assert_refused(&on(board), &format!("`B3/S23:{board}` asks for a kind of board"));
    }
}

#[test]
fn a_pattern_past_a_limit_is_refused() {
    let many_runs = "2000b".repeat(1_100_000) + "o";
    for runs in ["2049o", "2048$o", "4294967297o", "99999999999999999999999bo", &many_runs] {
        assert_refused(&format!("x = 1, y = 1\n{runs}!"), "over the limit of 2048 cells a side");
    }
    assert_refused("x = 99999999999999999999999, y = 1\no!", "limit of 2048 cells a side");

    let full = format!("x = 1000, y = 375\n{}", "1000o$".repeat(375));
    assert_eq!(json_of(&format!("{full}!"))["state"]["population"], 375_000);
    assert_refused(&format!("{full}o!"), "over the limit of 375,000 living cells");
}

#[test]
fn a_damaged_pattern_is_told_what_is_wrong() {
    assert_refused(&GLIDER.replace("$3o!", ""), "cut short: it has 2 of its 3 rows");
    assert_refused(&GLIDER.replace("2bo", "2bé"), "goes wrong at `é$3o!`");
    assert_refused("x = -3, y = 3\no!", "`x = -3, y = 3` is no RLE header");
    assert_refused("x = 3, y = 3, B36/S23\no!", "is no RLE header");
}
