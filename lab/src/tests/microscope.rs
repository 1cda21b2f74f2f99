//! What the State and Cost panels report.

use bevy::prelude::KeyCode::{F1, F2, F3, F4, F5, Period};
use bevy::prelude::Vec2;

use super::rig::Rig;

#[test]
fn the_tree_marks_what_the_last_tick_changed() {
    let mut rig = Rig::playing("catch");
    let state = &rig.tap(&[F3, Period]).frame(0).report().state;
    let changed: Vec<&str> =
        state.iter().filter(|node| node.has_changed).map(|node| node.name.as_str()).collect();
    assert_eq!(changed, ["ball"]);
    let ball: Vec<_> =
        state[1].children.iter().map(|node| (node.value.as_str(), node.has_changed)).collect();
    assert_eq!(ball, [("240.0", false), ("11.0", true)]);
}

#[test]
fn costs_are_counted_on_the_game_in_hand_and_only_while_shown() {
    let mut rig = Rig::playing("breaker");
    assert_eq!(rig.report().costs_now, []);
    let (bricks, work) = &rig.tap(&[F5]).frame(0).report().costs_now[0];
    assert_eq!((*bricks, work[1]), (4, 4), "a list compares the ball's target with every brick");
}

#[test]
fn every_open_panel_is_in_sight_on_a_small_screen() {
    let mut rig = Rig::playing("snake");
    let small = Vec2::new(1200.0, 620.0);
    rig.tap(&[F1, F2, F3, F4, F5]).lay_out(small);
    let shown = rig.lay_out(small);
    let table = &rig.report().costs[0];
    let axis = format!("↑ {}", table.work_is);
    for words in ["nothing pending", "What tick 1 will do", "marks what", "✔ ", &axis] {
        assert!(shown.contains(words), "no {words} in\n{shown}");
    }
}
