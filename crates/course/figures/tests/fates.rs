//! What a figure says of a key is what its game did with that key, and what it says is wrong is wrong.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::fs;
use std::path::{Path, PathBuf};

use course_pack::StateOverTime;
use course_pack::checks::state_core::repair_keys;
use figures::Gallery;
use lesson_kit::Replay;
use lesson_kit::film::{Film, Shot};
use toml::Table;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../docs/figures")
}

fn replay_of(file: &Path) -> Table {
    let figure: Table = fs::read_to_string(file).unwrap().parse().unwrap();
    figure["replay"].as_str().unwrap().parse().unwrap()
}

fn film_of(replay: &Table) -> Film {
    Gallery::of::<StateOverTime>().film(&replay.to_string(), 0).unwrap().0
}

fn figure(name: &str) -> Film {
    film_of(&replay_of(&folder().join(name).with_extension("toml")))
}

/// The steps whose presses one side gives this fate.
fn presses_that(fate: &str, film: &Film, side: usize) -> Vec<usize> {
    let (mut waiting, mut found) = (Vec::new(), Vec::new());
    for (step, shot) in film.shots.iter().enumerate() {
        waiting.extend(shot.key.iter().map(|key| (step, key.trim_start_matches('+'))));
        for news in shot.sides[side].news.iter().filter_map(|it| it.strip_prefix('`')) {
            let (key, told) = news.split_once("` ").unwrap();
            // News that comes with a key is about that press. All other news is about the oldest.
            let is_meant = |it: &(usize, &str)| it.1 == key;
            let own = waiting.iter().position(|it| is_meant(it) && it.0 == step);
            let (press, _) = waiting.remove(own.or(waiting.iter().position(is_meant)).unwrap());
            found.extend(told.starts_with(fate).then_some(press));
        }
    }
    found
}

/// One side's state after each tick, if the keys of some steps had never been pressed.
fn states_without(steps: &[usize], replay: &Table, side: usize) -> Vec<Vec<(String, String)>> {
    let shots = film_of(replay).shots.into_iter().enumerate().skip(1);
    let kept = shots.filter(|(step, _)| !steps.contains(step));
    let words = Vec::from_iter(kept.map(|(_, shot)| shot.key.unwrap_or("tick".to_owned())));
    let mut replay = replay.clone();
    replay["script"] = words.join(" ").into();
    let ticks = film_of(&replay).shots.into_iter().filter(|shot| shot.key.is_none());
    ticks.map(|mut shot| shot.sides.remove(side).fields).collect()
}

#[test]
fn in_each_figure_a_dropped_key_changes_nothing_and_a_used_key_changes_something() {
    let files = lesson_kit::replay_files(&folder());
    assert!(files.len() > 20);
    for file in files {
        let replay = replay_of(&file);
        let film = film_of(&replay);
        for side in 0..film.shots[0].sides.len() {
            let whose = format!("side {side} of {}", file.display());
            let states = states_without(&[], &replay, side);
            let dropped = presses_that("is dropped", &film, side);
            assert_eq!(states_without(&dropped, &replay, side), states, "{whose}");

            let at_once = presses_that("acts at once", &film, side);
            for &used in presses_that("is used", &film, side).iter().chain(&at_once) {
                let steps = [&dropped[..], &[used]].concat();
                assert_ne!(states_without(&steps, &replay, side), states, "step {used}, {whose}");
            }
            for (step, [old, new]) in (1..).zip(film.shots.array_windows()) {
                let moves = new.key.is_some() && new.sides[side].fields != old.sides[side].fields;
                assert_eq!(moves, at_once.contains(&step), "step {step}, {whose}");
            }
        }
    }
}

#[test]
fn in_each_figure_the_red_line_stays_while_the_two_games_differ() {
    for file in lesson_kit::replay_files(&folder()) {
        for Shot { sides, tick, .. } in film_of(&replay_of(&file)).shots {
            let differs = sides[0].fields != sides.last().unwrap().fields;
            let is_wrong = differs || !sides[0].broken_laws.is_empty();
            assert_eq!(!sides[0].faults.is_empty(), is_wrong, "tick {tick} of {}", file.display());
        }
    }
}

/// For each step of the game with the mistake: its wishes, and then its news.
fn story(film: &Film) -> Vec<String> {
    let sides = film.shots[1..].iter().map(|shot| &shot.sides[0]);
    sides.map(|it| format!("[{}] {}", it.waiting.join(" "), it.news.join(" "))).collect()
}

#[test]
fn a_key_that_acts_at_once_moves_the_paddle_before_the_tick_and_makes_no_wish() {
    let film = figure("fast-fingers");
    let columns = |side: usize| film.shots.iter().map(move |it| &it.sides[side].fields[0].1);
    assert_eq!(Vec::from_iter(columns(0)), ["4", "5", "6", "7", "7"]);
    assert_eq!(Vec::from_iter(columns(1)), ["4", "4", "4", "4", "5"]);
    let acts = "[] `right` acts at once, with no tick.";
    assert_eq!(story(&film), [acts, acts, acts, "[] Stay at column 7."]);
}

#[test]
fn a_whole_program_whose_key_changes_its_state_is_shown_so_too() {
    let text = "format = 1\ngame = 'sweeper'\nscript = 'right right tick'";
    let mut replay: Replay<_> = text.parse().unwrap();
    replay.mistake = repair_keys::planted().pop();
    let film = Film::of(&replay, 0, 1);
    let rows = Vec::from_iter(film.shots.iter().map(|it| it.sides[0].text_picture.trim()));
    assert_eq!(rows, [":::::R:::::", "::::::R::::", ":::::::R:::", ":::::::R:::"]);
    assert_eq!(presses_that("acts at once", &film, 0), [1, 2]);
    assert_eq!(film.shots[3].sides[0].broken_laws, ["keys-only-wish"]);
    assert_eq!(film.shots[2].sides[1].waiting, ["right", "right"]);
}

#[test]
fn a_game_that_asks_only_which_keys_are_down_has_no_wishes() {
    let expected = [
        "[] `right` is dropped: a key came up before the tick.",
        "[] Stay at column 4.",
        "[] ",
        "[] Slide from column 4 to column 5. `right` is used.",
        "[] Slide from column 5 to column 6.",
    ];
    assert_eq!(story(&figure("quick-tap")), expected);
}

#[test]
fn keys_in_a_set_wait_in_the_order_of_the_set() {
    let mut replay = replay_of(&folder().join("keys-in-a-set.toml"));
    replay["script"] = "up tick left down left tick".into();
    let story = story(&film_of(&replay));
    assert_eq!(story[3], "[down left] ");
    assert_eq!(story[4], "[down left] `left` is dropped: the set has that key already.");
    assert!(story[5].contains("`left` is used. `down` is dropped: it was straight"), "{story:?}");
}

#[test]
fn a_broken_law_is_not_stated_as_a_fact() {
    let film = figure("through-the-wall");
    let expected = "the law `on-the-board` broke: it is at column -1. \
                    This should hold: The paddle's centre is on the board.";
    assert_eq!(film.shots.last().unwrap().sides[0].faults[0], expected);
}

#[test]
fn the_items_of_a_status_stay_apart() {
    assert_eq!(figure("lopsided").shots[1].sides[0].status, "Generation 1 · Alive 4");
}
