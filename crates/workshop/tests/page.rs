//! The program of a game's web page, with no browser.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use lesson_kit::{Fault, Replay, panics};
use session::{Catalog, Look, Opening, Recorder};
use workshop::page::{Player, Request};

use crate::scene::Scene;

#[path = "../../../lab/web/test/scene/scene.rs"]
mod scene;

/// Presses the key, lets a second pass in short frames, and gives the recording.
fn recording_after(code: &str) -> String {
    let recorder: &Recorder = Box::leak(Box::default());
    let mut player = Player::new(Scene, 0, recorder).unwrap();
    player.answer(Request::Down(code.to_owned(), 0));
    let frame = || Request::Advance { microseconds: 20_000, best: 0, is_touch_screen: false };
    drop(panics::catch(|| (0..50).for_each(|_| drop(player.answer(frame())))));
    recorder.text()
}

#[test]
fn the_clock_keeps_the_game_s_period() {
    let replay: Replay<Scene> = recording_after("Digit3").parse().unwrap();
    assert_eq!(replay.script.ticks(), 1000 / 150);
}

#[test]
fn a_crash_is_a_scenario_that_fails_and_opens_at_that_tick() {
    let text = recording_after("Digit1");
    let findings = text.parse::<Replay<Scene>>().unwrap().run().1;
    assert!(matches!((findings[0].tick, &findings[0].fault), (1, Fault::Panic(_))), "{text}");

    let mut catalog = Catalog::default();
    catalog.add::<Scene>();
    let opening = Opening::scenario("replays/crash-at-tick-1.toml", &text);
    let mut session = catalog.prepare(&opening).unwrap().session;
    session.catch_up();
    let report = session.frame(&Look::default()).report;
    assert_eq!((report.tick, report.findings.len()), (1, 1));
}
