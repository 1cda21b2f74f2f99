//! The lane of keys, the trail and the branches.

use bevy::prelude::KeyCode::{ArrowRight, F8, Period};
use bevy::prelude::Vec2;
use session::{Opening, Place};
use snake::Snake;

use super::rig::Rig;

fn snake(script: &str, tick: u32) -> Rig {
    let mut rig = Rig::menu();
    let file = format!("format = 1\ngame = 'snake'\nscript = '{script}'");
    rig.open(Opening::file("", file).at(Place::Tick(tick)));
    rig
}

#[test]
fn the_lane_names_its_keys_and_a_click_on_it_goes_to_that_tick() {
    let mut rig = snake("tick up tick*3 left tick*4", 8);
    let shown = rig.shown();
    assert!(shown.contains("\nup\n") && shown.contains("\nleft\n"), "{shown}");
    assert_eq!(rig.click("4").report().tick, 4);
    assert!(!rig.lay_out(Vec2::new(800.0, 400.0)).contains("\nup\n"), "a low window has no lane");
}

#[test]
fn the_trail_is_switched_by_its_button_or_its_key() {
    let mut rig = snake("tick*5", 0);
    let plain = rig.pictures()[0].canvas.marks.len();
    assert!(rig.click("Trail").pictures()[0].canvas.marks.len() > plain);
    assert_eq!(rig.tap(&[F8]).frame(0).pictures()[0].canvas.marks.len(), plain);
}

#[test]
fn an_old_future_is_a_branch_that_can_be_returned_to() {
    let mut rig = snake("up tick*5", 2);
    rig.tap(&[ArrowRight, Period]).frame(0).click("Branches: 1");
    assert!(rig.shown().contains("Another future from tick 2"));

    rig.click("Snake, 5 ticks").settle();
    assert_eq!((rig.script::<Snake>().as_str(), rig.report().tick), ("up tick*5", 2));
    assert!(
        rig.click("Branches: 1").shown().contains("Snake, 3 ticks"),
        "the other future is kept too"
    );
}

#[test]
fn the_branches_of_another_game_are_not_counted() {
    let mut rig = snake("up tick*5", 2);
    rig.tap(&[ArrowRight, Period]).frame(0);
    for game in ["snake", "catch"] {
        rig.open(Opening::file("", format!("format = 1\ngame = '{game}'\nscript = 'tick'")));
        assert!(rig.shown().contains("Branches: 0"));
    }
}
