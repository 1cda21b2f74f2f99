//! Whatever file the reader accepts runs without a panic, and whatever it refuses is explained.
//!
//! For a longer run, set `FUZZ_FILES` (how many for each game) and perhaps `FUZZ_SEED`.

use std::collections::BTreeSet;
use std::env;

use lesson_kit::{Fault, Lesson, Replay, Timeline, Trial, damaged_replays, panics, text};

/// A large board is played for fewer ticks than a small one.
const CELLS_TO_PLAY: usize = 100_000;

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| value.parse().expect("a whole number"))
}

fn fuzz<G: Lesson>() {
    let count = setting("FUZZ_FILES", 400) as usize;
    let (mut accepted, mut mistakes) = (0, BTreeSet::new());
    for file in damaged_replays::<G>(setting("FUZZ_SEED", 0)).take(count) {
        let tried = panics::catch(|| match file.parse::<Replay<G>>() {
            Ok(replay) => {
                accepted += 1;
                mistakes.extend(replay.mistake.as_ref().map(|mistake| mistake.name));
                check_accepted(replay);
            }
            Err(error) => check_refusal(&error.to_string()),
        });
        tried.unwrap_or_else(|panic| panic!("{panic}\n\n{file}"));
    }
    println!("{}: {count} files, {accepted} accepted", G::NAME);
    assert!((count / 10..count * 9 / 10).contains(&accepted), "both kinds should be common");
    assert_eq!(mistakes.len(), G::mistakes().len(), "every mistake should be played");
}

fn check_refusal(message: &str) {
    let has_a_place = message.starts_with("line ")
        || message.contains("is missing")
        || message.contains("not a replay");
    assert!(has_a_place && !message.contains(char::is_control), "{message}");
    for jargon in ["i32", "u32", "i64", "u64", "f64", "usize", "struct ", "enum ", "variant"] {
        assert!(!message.contains(jargon), "Rust's words mean nothing in a file: {message}");
    }
}

fn check_accepted<G: Lesson>(replay: Replay<G>) {
    let saved = replay.to_string();
    let loaded: Replay<G> = saved.parse().expect("what is written should be readable");
    assert!(loaded.start() == replay.start() && loaded.script == replay.script, "{saved}");

    if replay.mistake.is_some() {
        let mut correct = replay.clone();
        correct.mistake = None;
        play(correct);
    }
    play(replay);
}

/// Plays on past anything that goes wrong, as the lab does.
fn play<G: Lesson>(replay: Replay<G>) {
    let cells = replay.game().picture(replay.start()).len();
    let mut timeline = Timeline::new(replay);
    timeline.jump(1 + (CELLS_TO_PLAY / cells).min(1000) as u32);
    look_at(timeline.now());
    timeline.replay().unmet_expectation(timeline.now());

    for finding in timeline.findings() {
        let is_a_panic = match &finding.fault {
            Fault::Law { detail, .. } => detail.contains("panicked"),
            fault => matches!(fault, Fault::Panic(_)),
        };
        assert!(timeline.replay().mistake.is_some() && !is_a_panic, "{finding}");
    }
}

/// Does all that `course` and the lab's panels do with a moment.
fn look_at<G: Lesson>(moment: &Trial<G>) {
    let (game, state) = (moment.subject().game(), moment.subject().state());
    assert!(!game.picture(state).is_empty() && !text::fields(state).is_empty());
    assert!(moment.subject().preview().is_none_or(|next| !game.describe(&next).is_empty()));
    for cost in G::costs() {
        assert_eq!(cost.count(game, state).1.len(), cost.ways.len());
    }
}

#[test]
fn tictactoe() {
    fuzz::<tictactoe_tracker::TicTacToe>();
}

#[test]
fn paddle() {
    fuzz::<state_core::paddle::Paddle>();
}

#[test]
fn breaker() {
    fuzz::<breaker::Breaker>();
}

#[test]
fn snake() {
    fuzz::<snake::Snake>();
}

#[test]
fn catch() {
    fuzz::<catch::Catch>();
}

#[test]
fn life() {
    fuzz::<mastery::Life>();
}

#[test]
fn download() {
    fuzz::<timers::Download>();
}

#[test]
fn duel() {
    fuzz::<rollback::Duel>();
}
