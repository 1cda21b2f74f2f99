//! What a replay says about itself.

use std::fs;

use lesson_kit::{Document, Replay, assert_shipped_replays, panics};
use serde_json::json;
use state_core::paddle::Paddle;

use crate::tally::replay;

const REST: &str = "about = 'To the left.'\nstart.paddle = 7\nexpect.paddle = 6";

#[test]
fn its_ticks_leave_out_a_restart() {
    let ticks = replay::<Paddle>("left tick restart tick right tick", REST).ticks();
    let columns = ticks.iter().map(|(before, after)| (before.paddle, after.paddle));
    assert_eq!(Vec::from_iter(columns), [(7, 6), (4, 5)]);
}

#[test]
fn unplayed_it_keeps_only_its_start() {
    let unplayed = replay::<Paddle>("left tick", REST).unplayed();
    assert_eq!(
        unplayed.to_string(),
        "format = 1\ngame = \"paddle\"\nscript = \"\"\n\n[start]\npaddle = 7\n"
    );
    assert_eq!(json!(unplayed.start_table()), json!({ "paddle": 7 }));
}

#[test]
fn its_about_can_be_read_without_its_game() {
    assert_eq!(Document::parse(&format!("format = 1\n{REST}")).unwrap().about(), "To the left.");
}

#[test]
fn a_long_script_is_written_in_lines_of_up_to_88_letters() {
    let lines = |last_word| {
        let written = replay::<Paddle>(&("left ".repeat(16) + last_word), "").to_string();
        Vec::from_iter(written.lines().skip(2).map(str::len))
    };
    assert_eq!(lines("tick*100"), ["script = \"\"".len() + 88]);
    assert_eq!(lines("tick*1000"), ["script = \"\"\"".len(), 79, 9, 3]);
}

#[test]
fn an_error_names_the_line_of_the_word_or_the_field_that_is_wrong() {
    let error = |rest: &str| {
        format!("format = 1\ngame = 'paddle'\n{rest}\n\n\n").parse::<Replay<Paddle>>().unwrap_err()
    };
    let word = error("script = \"\"\"\nleft\ntick fly\"\"\"").to_string();
    assert!(word.starts_with("line 5: unknown script word `fly`"), "{word}");
    let field = error("script = ''\n[config]\nwidth = 1");
    assert_eq!(field.message(), "`width` must be from 2 to 2048, not 1");
    assert_eq!(field.to_string(), format!("line 5: {}", field.message()));
}

#[test]
fn a_shipped_replay_that_does_not_hold_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wrong.toml"), replay::<Paddle>("tick", REST).to_string())
        .unwrap();
    let test = || assert_shipped_replays::<Paddle>(folder.path().to_str().unwrap());
    assert!(panics::catch(test).unwrap_err().message.contains("wrong.toml should hold"));
}
