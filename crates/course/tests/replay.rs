//! `course replay`, `course mistakes` and `course cost`, run as a user runs them.

mod student;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use student::Said;
use tempfile::TempDir;

const FILE: &str = "my replay.toml";
const PADDLE: &str = "format = 1\ngame = 'paddle'\nscript = '+left tick*2'\n";

fn course(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_course"));
    command.args(arguments);
    command
}

/// A folder outside the checkout, with one replay in it.
fn folder_with(text: &str) -> TempDir {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join(FILE), text).expect("a file in it");
    folder
}

fn replay(text: &str, options: &[&str]) -> Said {
    Said::by(course(&["replay", FILE]).args(options).current_dir(folder_with(text).path()))
}

/// The name and the text of every crate's replays.
fn shipped() -> Vec<(String, String)> {
    let inside = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
    let crates = inside(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let files = crates.flat_map(|folder| inside(folder.path().join("replays")));
    let read = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".toml")?.to_owned();
        Some((name, fs::read_to_string(path).expect("a readable replay")))
    };
    files.filter_map(|file| read(file.path())).collect()
}

#[test]
fn it_prints_the_final_board_and_state() {
    let ran = replay(PADDLE, &[]);
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    assert_eq!(ran.out, "tick 2\n.=#=......\npaddle = 2\n\n");
}

#[test]
fn a_trace_has_the_start_and_every_tick() {
    let out = replay(PADDLE, &["--trace"]).out;
    let ticks: Vec<&str> = out.lines().filter(|line| line.starts_with("tick")).collect();
    assert_eq!(ticks, ["tick 0", "tick 1", "tick 2"]);
    assert!(out.starts_with("tick 0\n...=#=....\npaddle = 4\n\n"));
}

#[test]
fn json_is_one_line_for_each_state() {
    let lines = |options| -> Vec<Value> {
        let out = replay(PADDLE, options).out;
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let at = |tick: i32| json!({ "tick": tick, "state": { "paddle": 4 - tick } });
    assert_eq!(lines(&["--json"]), [at(2)]);
    assert_eq!(lines(&["--json", "--trace"]), [at(0), at(1), at(2)]);
}

#[test]
fn an_unmet_expectation_exits_1_and_names_the_tick_and_the_field() {
    let ran = replay(&format!("{PADDLE}expect.paddle = 9"), &["--json"]);
    assert_eq!((ran.code, ran.out.lines().count()), (Some(1), 1));
    assert_eq!(ran.err, "my replay.toml: tick 2: `paddle` is 2, but [expect] says 9\n");
}

#[test]
fn expect_knows_sets_nested_tables_none_and_whole_decimals() {
    for (game, holds, fails) in [
        ("breaker", "bricks = [[6, 1], [3, 1], [5, 1], [4, 1]]", "bricks = [[3, 1]]"),
        ("life", "cells = [[2, 2], [1, 2], [0, 2], [2, 1], [1, 0]]", "cells = []"),
        ("snake", "body = [[10, 7], [9, 7], [8, 7]]", "body = [[8, 7], [9, 7], [10, 7]]"),
        ("catch", "ball = { y = 9 }", "ball = { y = 9.00001 }"),
        ("tictactoe", "winner = 'None'", "winner = 'x'"),
    ] {
        let code = |expect| {
            replay(&format!("format = 1\ngame = '{game}'\nscript = ''\n[expect]\n{expect}"), &[])
                .code
        };
        assert_eq!([code(holds), code(fails)], [Some(0), Some(1)], "{game}");
    }
}

#[test]
fn a_mistake_is_drawn_beside_the_correct_game_and_stops_where_it_goes_wrong() {
    let file = "format = 1\ngame = 'snake'\nmistake = 'two-quick-keys'\nscript = 'up left tick*9'";
    let ran = replay(file, &[]);
    assert_eq!(ran.code, Some(1));
    assert!(ran.out.starts_with("tick 1\nmistake                 correct\n"), "{}", ran.out);
    assert!(ran.err.contains("tick 1: the law `never-reverses` broke"), "{}", ran.err);
    assert!(ran.err.contains("tick 1: `body` is "), "{}", ran.err);
}

#[test]
fn a_file_that_cannot_be_used_exits_2_and_prints_no_state() {
    let ran = replay(&PADDLE.replace("paddle", "pong"), &[]);
    assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""));
    assert_eq!(
        ran.err,
        "error: my replay.toml: line 2: unknown game `pong`; \
         allowed: tictactoe, paddle, breaker, snake, catch, life, download, duel, \
         sweeper, crossing, bouncer, own-snake, cannon, own-download\n"
    );

    let ran = Said::by(&mut course(&["replay", "nowhere.toml"]));
    assert_eq!(ran.code, Some(2));
    assert!(ran.err.starts_with("error: nowhere.toml: cannot be read: "));
}

#[test]
fn each_game_refuses_a_board_past_its_limits_by_name() {
    for (game, field, least) in [
        ("tictactoe", "size", 1),
        ("paddle", "width", 2),
        ("breaker", "height", 4),
        ("snake", "width", 2),
        ("snake", "height", 2),
        ("life", "width", 3),
    ] {
        for side in [least - 1, 2049] {
            let file = format!("format = 1\ngame = '{game}'\nscript = ''\nconfig.{field} = {side}");
            let ran = replay(&file, &[]);
            let why = format!("line 4: `{field}` must be from {least} to 2048, not {side}");
            assert!(ran.code == Some(2) && ran.err.contains(&why), "{}", ran.err);
        }
    }
}

#[test]
fn a_trace_streams_and_a_closed_pipe_ends_it_quietly() {
    let folder = folder_with(&PADDLE.replace("tick*2", "tick*10000000"));
    for options in [&["--trace"][..], &["--trace", "--json"]] {
        let mut command = course(&["replay", FILE]);
        command.args(options).current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();

        let output = child.wait_with_output().unwrap();
        assert!(first.contains("tick"));
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn all_twenty_mistakes_are_listed_and_each_is_caught_by_its_replay() {
    let listing = Said::by(&mut course(&["mistakes"]));
    assert_eq!((listing.code, listing.out.matches("Why it is tempting: ").count()), (Some(0), 20));

    let mut caught = 0;
    for (name, text) in shipped() {
        let Some(mistake) = name.strip_prefix("mistake-") else { continue };
        assert!(listing.out.lines().any(|line| line.starts_with(&format!("{mistake} ("))));
        assert!(include_str!("../../../docs/mistakes.md").contains(&format!("| [`{mistake}`](")));

        let ran = replay(&text, &[]);
        assert!(ran.code == Some(1) && ran.err.contains(": tick "), "{name}: {}", ran.err);
        let without: Vec<&str> = text.lines().filter(|line| !line.starts_with("mistake")).collect();
        assert_eq!(replay(&without.join("\n"), &[]).code, Some(0), "{name}");
        caught += 1;
    }
    assert_eq!(caught, 20);
}

#[test]
fn cost_prints_a_table_for_each_comparison() {
    let ran = Said::by(&mut course(&["cost"]));
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    for game in ["tictactoe: ", "breaker: ", "snake: "] {
        assert!(ran.out.lines().any(|line| line.starts_with(game)), "{game}");
    }
    // A list of 10,000 is searched as far as the cell before the tail.
    let snake = ran.out.lines().skip_while(|line| !line.starts_with("snake: "));
    let longest = snake.map(|line| Vec::from_iter(line.split_whitespace())).nth(6).unwrap();
    assert_eq!([longest[0], longest[2]], ["10000", "9999"]);
}

#[test]
fn the_manuals_example_prints_what_the_manual_says() {
    let manual = include_str!("../../../docs/replay-format.md");
    let block = |language| manual.split(language).nth(1).unwrap().split("```").next().unwrap();
    let ran = replay(block("```toml\n"), &[]);
    assert_eq!((ran.code, ran.out.trim_end()), (Some(0), block("```text\n").trim_end()));
}
