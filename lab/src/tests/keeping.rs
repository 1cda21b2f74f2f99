//! No game is lost: not to Escape, to a rewind, or to a restart.

use std::fs;

use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowUp, Digit2, End, Enter, Escape, Home, KeyR, Period, Space,
};
use mastery::Life;
use session::{Opening, Order, Place, Run};
use snake::Snake;
use state_core::paddle::Paddle;

use super::rig::Rig;
use crate::launch::Recorder;
use crate::request::Request;

fn paddle(script: &str) -> Opening {
    Opening::file("", format!("format = 1\ngame = 'paddle'\nscript = '{script}'")).at(Place::End)
}

#[test]
fn after_escape_the_menu_offers_to_resume() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[ArrowUp]).frame(0).wait(300).tap(&[Escape, Escape]).frame(0).frame(0);
    assert!(rig.shown().contains("Resume Snake, 2 ticks"));

    rig.tap(&[Digit2]).frame(0).tap(&[Escape]).frame(0);
    rig.click("⏵  Resume Snake, 2 ticks").settle();
    assert_eq!((rig.script::<Snake>().as_str(), rig.run()), ("up tick*2", Run::Waiting));
}

#[test]
fn escape_and_enter_return_to_the_same_frozen_tick() {
    let mut rig = Rig::menu();
    rig.open(paddle("left tick*9").at(Place::Tick(4))).tap(&[Escape]).frame(0);
    rig.tap(&[Enter]).frame(0).settle();
    assert_eq!((rig.report().tick, rig.report().end, rig.run()), (4, 9, Run::Frozen));
}

#[test]
fn a_future_that_is_played_over_is_set_aside_and_outlasts_many_short_games() {
    let mut rig = Rig::menu();
    rig.open(paddle("left tick*365")).tap(&[Home, ArrowLeft]).frame(0);
    assert_eq!(rig.script::<Paddle>(), "left");
    for ticks in 1..20 {
        rig.open(paddle(&format!("tick*{ticks}")));
    }
    rig.click("Replays").click("Paddle, 365 ticks").tap(&[End]).settle();
    assert_eq!((rig.script::<Paddle>().as_str(), rig.run()), ("left tick*365", Run::Waiting));
}

#[test]
fn a_recording_keeps_the_long_game_after_a_rewind() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let mut rig = Rig::menu();
    Recorder::new(folder.path().join("game.toml")).unwrap().install(&mut rig.app);
    rig.open(paddle("tick*364")).tap(&[Period]).frame(0).request(Request::Game(Order::Jump(18)));
    rig.frame(0).tap(&[ArrowLeft, Period]).settle();
    assert!(read("game-1.toml").contains("script = \"tick*365\""));
    assert!(read("game.toml").contains("script = \"tick*18 left tick\""));

    rig.tap(&[Escape]).frame(0).tap(&[Enter]).frame(0).tap(&[Period]).settle();
    assert!(read("game.toml").contains("script = \"tick*18 left tick*2\""));
    assert!(!folder.path().join("game-2.toml").exists(), "a resumed game is the same game");
}

#[test]
fn a_key_during_a_long_jump_is_played_where_the_jump_lands() {
    let mut rig = Rig::menu();
    rig.request(Request::Open(paddle("tick*300000"))).tap(&[Space, ArrowDown, ArrowLeft]).settle();
    assert_eq!(rig.script::<Paddle>(), "tick*300000 left");
}

#[test]
fn a_pattern_of_life_outlasts_r_and_a_change_of_settings() {
    let mut rig = Rig::playing("life");
    let pulsar = rig.click("Settings").click("Pulsar").state::<Life>().clone();
    rig.tap(&[Period, KeyR]).settle();
    assert_eq!(rig.state::<Life>(), &pulsar);

    rig.click("Settings").click("off").click("Restart with these settings");
    assert!(rig.timeline::<Life>().replay().game().config.wrap);
    assert_eq!(rig.state::<Life>(), &pulsar);

    rig.click("Settings").click("Keep the position that this game started from");
    assert_eq!(rig.click("Restart with these settings").state::<Life>().population, 5);
}
