//! A key or a click does one thing, and the thing that was meant.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::{ArrowRight, Enter, F2, KeyQ, Space, SuperLeft};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use catch::{Catch, Mode};
use mastery::Life;
use session::{Opening, Place};
use tictactoe_tracker::TicTacToe;
use winit::event::WindowEvent::ModifiersChanged;

use super::rig::Rig;

#[test]
fn a_double_click_on_a_card_opens_it_and_plays_nothing() {
    let middle =
        CursorMoved { window: Entity::PLACEHOLDER, position: Vec2::new(600.0, 330.0), delta: None };
    let mut rig = Rig::menu();
    rig.send(middle).mouse(Pressed).mouse(Released).frame(16).click("Tic-tac-toe").shown();
    // The frame that opens a game can be a slow one.
    rig.frame(200).mouse(Pressed).mouse(Released).frame(16);
    assert_eq!(rig.script::<TicTacToe>(), "");

    rig.mouse(Pressed).mouse(Released).frame(0);
    assert_eq!(rig.script::<TicTacToe>(), "r1c1");
}

#[test]
fn a_double_click_leaves_a_dialog_open() {
    let mut rig = Rig::playing("snake");
    assert!(rig.click_times("Settings", 2).screen().dialog.is_some());
}

#[test]
fn enter_is_offered_for_playing_on_only_when_it_makes_no_move() {
    let mut rig = Rig::playing("life");
    assert!(rig.shown().contains("press Enter, to start"));
    assert!(rig.tap(&[ArrowRight]).shown().contains("Enter presses the marked cell"));

    let mut rig = Rig::playing("tictactoe");
    rig.tap(&[ArrowRight, Enter]).wait(200).click("Mistakes").click("Close (Esc)");
    assert!(!rig.shown().contains("continue"));
}

#[test]
fn a_key_in_the_past_joins_the_drawing_that_waits_there() {
    let script = "r5c5 r5c6 tick*3";
    let mut rig = Rig::menu();
    rig.open(Opening::file("", format!("format = 1\ngame = 'life'\nscript = '{script}'")));
    assert_eq!(rig.stroke(&[(7, 5)]).frame(0).script::<Life>(), "r5c5 r5c6 r5c7");
}

#[test]
fn the_decision_at_the_end_of_a_replay_is_what_the_next_tick_does() {
    let mut rig = Rig::menu();
    let held = Opening::file("", "format = 1\ngame = 'catch'\nscript = '+left tick*2'");
    let predicted = |rig: &mut Rig| rig.frame(0).pictures()[0].next_tick.clone();
    let with_key_held = predicted(rig.open(held.at(Place::Tick(2))).tap(&[F2]));
    let released = Opening::file("", "format = 1\ngame = 'catch'\nscript = '+left tick*2 -left'");
    assert_eq!(with_key_held, predicted(rig.open(released.at(Place::Tick(2)))));
}

#[test]
fn cmd_is_not_held_once_the_window_says_that_it_is_up() {
    let mut rig = Rig::playing("catch");
    rig.tap(&[Space]).press(SuperLeft).frame(0);
    let (window_id, event) = (winit::window::WindowId::dummy(), ModifiersChanged(default()));
    rig.app.world_mut().write_message(RawWinitWindowEvent { window_id, event });
    rig.send(KeyboardInput {
        key_code: KeyQ,
        logical_key: Key::Character("q".into()),
        state: Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
    assert_eq!(rig.tap(&[KeyCode::Period]).frame(0).state::<Catch>().mode, Mode::Quit);
    assert_eq!(rig.app.should_exit(), None);
}
