//! Fingers, slips, and a keyboard with no mouse.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::KeyCode::{AltLeft, Escape, F9, F10, KeyD, Space};
use bevy_egui::egui::{self, Key};
use mastery::Life;
use session::{Opening, Place};
use snake::Snake;

use super::rig::Rig;
use crate::screen::Dialog;

#[test]
fn a_tap_within_one_frame_moves_the_slider() {
    let mut rig = Rig::menu();
    let file = "format = 1\ngame = 'paddle'\nscript = 'tick*100'";
    rig.open(Opening::file("", file).at(Place::Tick(0)));
    let (left, right) = (rig.place_of("⏭"), rig.place_of("tick   0 of 100"));
    let tick = rig.click_at(egui::pos2(left.x.midpoint(right.x), left.y), 1).settle().report().tick;
    assert!((40..60).contains(&tick), "{tick}");
}

#[test]
fn a_pinch_draws_no_more_than_the_cell_that_was_touched_first() {
    let mut rig = Rig::playing("life");
    rig.tap(&[Space]).finger(1, Started, (2, 2)).finger(2, Started, (9, 2));
    rig.finger(1, Moved, (4, 2)).finger(2, Moved, (7, 2)).finger(2, Ended, (7, 2));
    rig.finger(1, Moved, (5, 2)).finger(1, Ended, (5, 2)).frame(0);
    assert_eq!(rig.script::<Life>(), "r2c2");

    rig.finger(3, Started, (2, 5)).finger(3, Moved, (3, 5)).finger(3, Ended, (3, 5)).frame(0);
    assert_eq!(rig.script::<Life>(), "r2c2 r5c2 r5c3");
}

#[test]
fn a_drag_that_leaves_the_board_and_comes_back_draws_nothing_between() {
    let mut rig = Rig::playing("life");
    rig.tap(&[Space]).stroke(&[(2, 0), (2, -2), (9, -2), (9, 0), (9, 1)]).frame(0);
    assert_eq!(rig.script::<Life>(), "r0c2 r0c9 r1c9");
}

#[test]
fn a_key_with_alt_is_not_the_game_s() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[Space]).press(AltLeft).tap(&[KeyD]).release(AltLeft).frame(0);
    assert_eq!(rig.script::<Snake>(), "");
    // As after Alt+Tab, whose release goes to the other window.
    rig.press(AltLeft).lose_focus().tap(&[KeyD]).frame(0);
    assert_eq!(rig.script::<Snake>(), "right");
}

#[test]
fn keys_open_each_dialog_and_an_error_closes_with_its_dialog() {
    let mut rig = Rig::playing("snake");
    assert_eq!(rig.tap(&[F10]).frame(0).screen().dialog, Some(Dialog::Mistakes));
    assert_eq!(rig.tap(&[Escape, F9]).frame(0).screen().dialog, Some(Dialog::Settings));

    rig.tap_in_panels(&[Key::Tab]).tap_in_panels(&[Key::Tab]).type_in("wide");
    assert!(rig.tap_in_panels(&[Key::Enter]).shown().contains("must be a whole number"));
    assert!(!rig.tap(&[Escape]).frame(0).shown().contains("must be"));
    assert_eq!(rig.tap(&[Escape]).settle().tap(&[F9]).frame(0).screen().dialog, None);
}

#[test]
fn a_touch_screen_is_told_of_no_click_and_no_key() {
    let mut rig = Rig::menu();
    rig.screen().is_touch_screen = true;
    let mut words = rig.shown() + &rig.open(Opening::new_game("snake")).shown();
    for dialog in [Dialog::Settings, Dialog::Mistakes] {
        rig.screen().set_dialog(Some(dialog));
        words += &rig.shown();
    }
    assert!(["lick", "Esc", "Enter", "Space"].iter().all(|it| !words.contains(it)), "{words}");
}
