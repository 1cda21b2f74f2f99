//! A Bevy app with no window, whose frames last exactly as long as a check says.
#![cfg(feature = "bevy")]

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use snake::{Config, Snake};
use wiring::Model;

/// The student's function.
pub(super) type Wiring = fn(&mut App);

/// What a key does, and at which millisecond: `+up` goes down, `-up` comes up and `*up` repeats.
pub(super) type Typing = &'static [(u64, &'static str)];

/// The most usual comes first.
pub(super) const FRAME_RATES: [u32; 3] = [60, 10, 240];

/// No tick of these falls on the end of a frame, where two right answers could round differently.
pub(super) const SLOW: Duration = Duration::from_micros(153_100);
pub(super) const QUICK: Duration = Duration::from_micros(37_300);

/// A snake that grows quickly, on a board with no walls.
pub(super) fn model(period: Duration) -> Model {
    let config =
        Config { width: 8, height: 5, wrap: true, growth: 2, seed: 3, ..Config::default() };
    Model::new(Snake { config, ..Snake::default() }, period)
}

/// Its first frame, in which no time passes, is still to come.
pub(super) fn app(frames_a_second: u32, period: Duration, wiring: Wiring) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, InputPlugin));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame(frames_a_second)));
    app.insert_resource(model(period));
    wiring(&mut app);
    app.finish();
    app.cleanup();
    app
}

pub(super) fn frame(frames_a_second: u32) -> Duration {
    Duration::from_secs(1) / frames_a_second
}

/// With a run of ticks as one word.
pub(super) fn in_short(script: &[&str]) -> String {
    let runs = script.chunk_by(|a, b| a == b && *a == "tick");
    let word = |run: &[&str]| match run.len() {
        1 => run[0].to_owned(),
        count => format!("tick*{count}"),
    };
    let words = Vec::from_iter(runs.map(word)).join(" ");
    if words.is_empty() { "(nothing)".to_owned() } else { words }
}

pub(super) fn typed(typing: Typing) -> String {
    typing.iter().map(|&(at, word)| format!("{at:4} ms  {}\n", in_words(word))).collect()
}

fn in_words(word: &str) -> String {
    match word.split_at(1) {
        ("+", key) => format!("`{key}` is pressed"),
        ("-", key) => format!("`{key}` is released"),
        ("*", key) => format!("`{key}` repeats"),
        _ => "the focus is lost".to_owned(),
    }
}

pub(super) fn message(word: &str) -> KeyboardInput {
    let (sign, name) = word.split_at(1);
    let (key_code, logical_key) = match name {
        "up" => (KeyCode::ArrowUp, Key::ArrowUp),
        "down" => (KeyCode::ArrowDown, Key::ArrowDown),
        "left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
        "right" => (KeyCode::ArrowRight, Key::ArrowRight),
        _ => (KeyCode::Space, Key::Space),
    };
    let state = if sign == "-" { ButtonState::Released } else { ButtonState::Pressed };
    KeyboardInput {
        key_code,
        logical_key,
        state,
        text: None,
        repeat: sign == "*",
        window: Entity::PLACEHOLDER,
    }
}
