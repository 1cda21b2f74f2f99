//! Every view, with every panel open, on states both legal and not.

use bevy::prelude::KeyCode::{F1, F2, F3, F4, F5, Period};
use bevy::prelude::*;
use lesson_kit::{Lesson, Replay, damaged_replays};
use session::{Opening, Order};

use super::rig::{Rig, corners, course};
use crate::board::Stage;
use crate::request::Request;

fn with_all_panels() -> Rig {
    let mut rig = Rig::playing("paddle");
    rig.tap(&[F1, F2, F3, F4, F5]).frame(0);
    rig
}

/// Opens a file with each mistake and none, and looks at its start, its end and one tick more.
fn assert_draws(rig: &mut Rig, text: &str) {
    rig.open(Opening::file("", text));
    assert_eq!(rig.screen().notice, None, "{text}");
    let place = rig.screen().game.unwrap();
    let mistakes: Vec<_> =
        course().cards[place].mistakes.iter().map(|[name, ..]| Some(name.to_string())).collect();
    for mistake in mistakes.into_iter().chain([None]) {
        rig.open(Opening { mistake, ..Opening::file("", text) });
        assert_nothing_panicked(rig, text);
        rig.request(Request::Game(Order::Jump(200))).frame(0);
        while rig.report().is_jumping {
            rig.frame(0);
        }
        assert_nothing_panicked(rig.tap(&[Period]).frame(0), text);
    }
    rig.shown();
}

fn assert_nothing_panicked(rig: &Rig, text: &str) {
    let said =
        rig.pictures().iter().map(|picture| picture.canvas.text.clone() + &picture.next_tick);
    let said: String = said.chain(rig.report().findings.iter().map(ToString::to_string)).collect();
    assert!(!said.to_lowercase().contains("panic"), "{said}\n{text}");
}

#[test]
fn every_shipped_replay_draws_with_every_mistake() {
    let mut rig = with_all_panels();
    for (_, text) in course().cards.iter().flat_map(|card| &card.replays) {
        assert_draws(&mut rig, text);
    }
}

/// Takes files that have been damaged at random, and draws those that are still accepted.
fn assert_draws_whatever_is_accepted<G: Lesson>(rig: &mut Rig) {
    let is_quick = |text: &String| {
        text.parse::<Replay<G>>()
            .is_ok_and(|replay| replay.game().heap_bytes(replay.start()) < 20_000)
    };
    let files: Vec<String> = damaged_replays::<G>(7).take(60).filter(is_quick).collect();
    assert!(files.len() > 5, "{} accepted only {}", G::NAME, files.len());
    files.iter().for_each(|text| assert_draws(rig, text));
}

#[test]
fn whatever_file_is_accepted_draws_with_every_mistake() {
    let mut rig = with_all_panels();
    assert_draws_whatever_is_accepted::<tictactoe_tracker::TicTacToe>(&mut rig);
    assert_draws_whatever_is_accepted::<state_core::paddle::Paddle>(&mut rig);
    assert_draws_whatever_is_accepted::<breaker::Breaker>(&mut rig);
    assert_draws_whatever_is_accepted::<snake::Snake>(&mut rig);
    assert_draws_whatever_is_accepted::<catch::Catch>(&mut rig);
    assert_draws_whatever_is_accepted::<mastery::Life>(&mut rig);
}

#[test]
fn the_smallest_and_strangest_boards_draw() {
    let mut rig = with_all_panels();
    for (game, config) in [
        ("tictactoe", "size = 1"),
        ("tictactoe", "size = 200"),
        ("paddle", "width = 2048"),
        ("snake", "width = 2\nheight = 2048\nwrap = true"),
        ("breaker", "width = 2048\nheight = 4"),
        ("life", "width = 2048\nheight = 3"),
        ("catch", "width = 1e308\nheight = 1e-300\npaddle_height = 1e-305\nradius = 1e-305"),
    ] {
        assert_draws(
            &mut rig,
            &format!("format = 1\ngame = '{game}'\nscript = 'tick*3'\n[config]\n{config}"),
        );
        assert!(corners(&rig.app).into_iter().all(Vec2::is_finite), "{config}");
    }
}

#[test]
fn twins_stay_inside_a_window_of_any_size_and_clear_of_the_panels() {
    let mut rig = with_all_panels();
    rig.open(Opening { mistake: Some("two-quick-keys".into()), ..Opening::new_game("snake") });
    for size in [vec2(1.0, 1.0), vec2(320.0, 320.0), vec2(400.0, 900.0), vec2(3840.0, 600.0)] {
        rig.lay_out(size);
        rig.lay_out(size);
        let stage = rig.the::<Stage>().unwrap();
        let fits =
            |area: Rect| stage.room.area.contains(area.min) && stage.room.area.contains(area.max);
        assert!(
            size.x < 320.0 || stage.placements.iter().all(|placement| fits(placement.area())),
            "{stage:?}"
        );
    }
}

#[test]
fn catch_moves_on_every_frame_even_between_ticks() {
    let mut rig = Rig::playing("catch");
    rig.shown();
    rig.tap(&[KeyCode::Enter]).frame(0).frame(20);
    let mut heights = Vec::new();
    for _ in 0..20 {
        rig.frame(4);
        let ball = rig.pictures()[0].canvas.marks.last().unwrap();
        heights.push(rig.the::<Stage>().unwrap().placements[0].to_world(ball.centre).y);
    }
    let falls: Vec<f32> = heights.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(falls.iter().all(|fall| *fall > 0.0 && (fall - falls[0]).abs() < 0.01), "{falls:?}");
}
