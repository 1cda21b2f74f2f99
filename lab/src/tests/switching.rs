//! The menu, and what must not leak from one game into the next.

use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowUp, Digit4, Digit5, Enter, Equal, Escape, KeyP, KeyQ,
};
use bevy::prelude::Mesh2d;
use catch::{Catch, Mode};
use snake::Snake;

use super::rig::Rig;
use crate::board::GameBoard;

fn pieces(rig: &mut Rig) -> usize {
    rig.shown();
    rig.app.world_mut().query::<&Mesh2d>().iter(rig.app.world()).count()
}

#[test]
fn the_menu_lists_the_lessons_in_course_order() {
    let shown = Rig::menu().shown();
    let places = ["Tic-tac-toe", "Paddle", "Breaker", "Snake", "Catch", "Life", "Download", "Duel"]
        .map(|title| shown.find(title).unwrap());
    assert!(places.is_sorted(), "{shown}");
}

#[test]
fn a_game_s_number_is_that_of_its_lesson() {
    use bevy::prelude::KeyCode::{Digit7, Digit8};
    assert_eq!(Rig::menu().tap(&[Digit7]).settle().screen().game, None);
    assert!(Rig::menu().tap(&[Digit8]).settle().shown().contains("a piece of that try"));
}

#[test]
fn keys_typed_straight_after_a_choice_reach_the_new_game() {
    let mut rig = Rig::menu();
    rig.tap(&[ArrowDown, ArrowDown, ArrowDown, Enter, ArrowUp]).frame(0).frame(0);
    assert_eq!(rig.script::<Snake>(), "up");
}

#[test]
fn a_switch_leaks_no_entity_wish_held_key_or_time() {
    let mut rig = Rig::menu();
    rig.tap(&[Digit4]).frame(0).press(ArrowLeft).frame(0).frame(100).frame(49).tap(&[Equal]);
    assert!(pieces(&mut rig) > 0);

    rig.tap(&[Escape]).frame(0);
    assert_eq!(pieces(&mut rig), 0);
    assert!(rig.the::<GameBoard>().is_none());

    rig.tap(&[Digit5]).frame(0).tap(&[Enter]).frame(0).frame(17);
    assert_eq!(rig.script::<Catch>(), "tick");
    assert_eq!(pieces(&mut rig), pieces(&mut Rig::playing("catch")));
}

#[test]
fn in_catch_p_pauses_and_q_leaves_for_the_menu() {
    let mut rig = Rig::playing("catch");
    assert_eq!(rig.tap(&[KeyP]).wait(200).state::<Catch>().mode, Mode::Paused);
    assert_eq!(rig.tap(&[KeyQ]).wait(200).screen().game, None);
}

#[test]
fn a_dialog_has_the_keyboard_and_holds_the_clock() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[Enter]).frame(0).click("Mistakes").tap(&[ArrowUp]).wait(1000).tap(&[Escape]).frame(0);
    assert_eq!((rig.script::<Snake>().as_str(), rig.screen().dialog), ("", None));
}
