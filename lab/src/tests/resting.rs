//! The clock makes no history while a tick would have nothing to do.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::{ArrowDown, ArrowLeft, ArrowUp, Enter, Equal, KeyP, KeyR};
use catch::Catch;
use mastery::Life;
use session::Run;
use snake::Snake;
use tictactoe_tracker::TicTacToe;

use super::rig::Rig;

#[test]
fn three_moves_of_tic_tac_toe_are_three_ticks() {
    let mut rig = Rig::playing("tictactoe");
    for cell in [(0, 0), (1, 1), (2, 0)] {
        rig.stroke(&[cell]).wait(1000);
    }
    assert_eq!(rig.script::<TicTacToe>(), "r0c0 tick r1c1 tick r0c2 tick");
    assert_eq!(rig.run(), Run::Resting);
}

#[test]
fn history_ends_when_the_game_does() {
    for game in ["snake", "breaker", "catch"] {
        let mut rig = Rig::playing(game);
        rig.tap(&[Equal, Equal, Equal, Enter]).press(ArrowLeft).frame(0);
        let last = (0..2000).find_map(|_| {
            rig.frame(50).pictures()[0].status.halt.is_some().then(|| rig.report().end)
        });
        rig.release(ArrowLeft).tap(&[ArrowUp]).wait(2000);
        assert_eq!((Some(rig.report().end), rig.run()), (last, Run::Resting), "{game}");
        assert_eq!(rig.tap(&[KeyR]).frame(0).frame(20).pictures()[0].status.halt, None, "{game}");
    }
}

#[test]
fn keys_that_a_crash_left_waiting_do_not_keep_the_clock_going() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[ArrowUp]).frame(0).wait(1050).tap(&[ArrowLeft, ArrowUp, ArrowLeft, ArrowDown]);
    assert_eq!(rig.wait(3000).run(), Run::Resting, "{}", rig.script::<Snake>());
}

#[test]
fn a_pause_is_two_ticks_however_long_it_lasts() {
    let mut rig = Rig::playing("catch");
    rig.tap(&[KeyP]).wait(3000).tap(&[KeyP]).frame(0).frame(17);
    assert_eq!(rig.script::<Catch>(), "pause tick pause tick");
}

#[test]
fn generations_wait_for_a_slow_drag_to_end() {
    let mut rig = Rig::playing("life");
    rig.point_at((20, 20)).mouse(Pressed).wait(500);
    for column in 21..26 {
        rig.point_at((column, 20)).wait(500);
    }
    assert_eq!((rig.state::<Life>().generation, rig.state::<Life>().population), (0, 11));
    assert!(rig.mouse(Released).wait(500).state::<Life>().generation > 0);
}
