//! Replays coming in and going out.

use std::fs;

use bevy::prelude::KeyCode::{ArrowLeft, ArrowUp, Digit2, Escape, Period, Space};
use bevy::prelude::*;
use snake::Snake;

use super::rig::Rig;
use crate::launch::Recorder;
use crate::request::Request;
use crate::screen::Notice;

fn drop_file(rig: &mut Rig, contents: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join("dropped file.toml");
    fs::write(&path_buf, contents).unwrap();
    rig.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf }).settle();
}

#[test]
fn a_dropped_file_opens_at_its_end_ready_to_play_on() {
    let mut rig = Rig::menu();
    drop_file(&mut rig, b"format = 1\ngame = 'snake'\nscript = 'up tick'");
    assert_eq!(rig.tap(&[ArrowLeft]).frame(0).wait(150).script::<Snake>(), "up tick left tick");
}

#[test]
fn a_dropped_pattern_opens_in_life() {
    let mut rig = Rig::menu();
    drop_file(&mut rig, b"#N Blinker\r\nx = 3, y = 1, rule = B3/S23\r\n3o!");
    assert_eq!(rig.state::<mastery::Life>().population, 3);
}

#[test]
fn a_bad_file_shows_its_error_and_leaves_the_game_alone() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[Space, ArrowUp, Period]).frame(0);
    for (contents, error) in [
        (&b"format = 1\ngame = 'catch'\nscript = 'lift'"[..], "line 3: unknown script word `lift`"),
        (b"\xff\xfe", "UTF-8"),
    ] {
        drop_file(&mut rig, contents);
        assert!(
            matches!(&rig.screen().notice, Some(Notice::Failed(shown)) if shown.contains(error))
        );
        assert_eq!(rig.script::<Snake>(), "up tick");
    }
}

#[test]
fn the_lesson_s_own_replays_open_from_a_list() {
    let mut rig = Rig::playing("snake");
    assert_eq!(rig.click("Replays").click("U turn").script::<Snake>(), "up left tick*2");
}

#[test]
fn an_unmet_expectation_is_shown_at_the_end() {
    let mut rig = Rig::menu();
    drop_file(&mut rig, b"format = 1\ngame = 'paddle'\nscript = 'tick'\n[expect]\npaddle = 9");
    let findings = rig.report().findings.clone();
    assert_eq!(rig.tap(&[KeyCode::Comma]).frame(0).report().findings, []);
    assert_eq!(findings[0].to_string(), "tick 1: `paddle` is 4, but [expect] says 9");
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, "precious").unwrap();

    let mut rig = Rig::playing("snake");
    rig.tap(&[Space, ArrowUp, Period])
        .frame(0)
        .click("Replays")
        .type_in(&path.display().to_string());
    rig.click("Save (Enter)");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    rig.click("Replace it");
    assert!(fs::read_to_string(&path).unwrap().contains("script = \"up tick\""));
}

#[test]
fn a_tilde_in_a_file_s_name_is_the_home_folder() {
    let mut rig = Rig::playing("snake");
    rig.click("Replays").type_in("\"~/no such folder/mine.toml\"").click("Open");
    let home = std::env::home_dir().unwrap().join("no such folder");
    let notice = rig.screen().notice.clone();
    assert!(
        matches!(notice, Some(Notice::Failed(said)) if said.starts_with(home.to_str().unwrap()))
    );
}

#[test]
fn a_recording_has_the_last_key_and_loses_no_earlier_game() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("game.toml"), "yesterday's").unwrap();

    let mut rig = Rig::playing("snake");
    Recorder::new(folder.path().join("game.toml")).unwrap().install(&mut rig.app);
    rig.tap(&[ArrowUp])
        .frame(0)
        .tap(&[ArrowLeft, Escape])
        .frame(0)
        .tap(&[Digit2])
        .frame(0)
        .frame(0);
    assert!(
        read("game.toml").contains("script = \"up left\""),
        "only opening a game replaces nothing"
    );

    rig.tap(&[ArrowLeft]).frame(0).tap(&[ArrowLeft]).frame(0).request(Request::Quit).frame(0);
    assert_eq!(read("game-1.toml"), "yesterday's");
    assert!(read("game-2.toml").contains("script = \"up left\""));
    assert!(read("game.toml").contains("game = \"paddle\"\nscript = \"left left\""));
}
