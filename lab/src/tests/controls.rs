//! Stopping time, moving through it, and what stops it unasked.

use bevy::prelude::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Comma, Enter, Equal, KeyU, Minus, Period, Space,
};
use catch::Catch;
use lesson_kit::{Fault, Outcome, Replay};
use mastery::Life;
use proptest::prelude::*;
use session::{Catalog, Opening, Order, Place, Run};
use snake::{Mode, Snake};
use state_core::Direction;
use tictactoe_tracker::TicTacToe;

use super::rig::Rig;
use crate::Lab;
use crate::request::Request;

#[test]
fn the_two_quick_keys_lesson_from_start_to_end() {
    let mut rig = Rig::playing("snake");
    rig.click("Mistakes").click("Play").tap(&[Space, ArrowUp, ArrowLeft]).wait(1000);
    let (report, pictures) = (rig.report(), &rig.pictures());
    assert_eq!((report.mistake, report.tick), (Some("two-quick-keys"), 0));
    assert_eq!(
        report.wishes[0].recent,
        [("left".into(), Outcome::Queued), ("up".into(), Outcome::Replaced)]
    );
    assert_eq!(report.wishes[1].pending, ["up", "left"]);
    assert_eq!(pictures[0].next_tick, "Go left and crash into its own body at [9, 7].");
    assert_eq!(pictures[1].next_tick, "Move up to [10, 6].");

    let findings = rig.tap(&[Period]).frame(0).report().findings.clone();
    let now = rig.timeline::<Snake>().now();
    assert_eq!(
        (now.subject().state().mode, now.correct().state().direction),
        (Mode::Over, Direction::Up)
    );
    assert!(matches!(findings[0].fault, Fault::Law { name: "never-reverses", .. }));
    assert!(matches!(&findings[1].fault, Fault::Differs(difference) if difference.field == "body"));

    rig.tap(&[Comma]).frame(0).click("Replays").frame(0);
    assert_eq!((rig.report().tick, rig.report().findings.len()), (0, 0));
    assert_eq!(rig.report().recording.parse::<Replay<Snake>>().unwrap().run().1, findings);
}

#[test]
fn a_broken_law_stops_the_clock_on_its_tick_even_in_a_frame_of_many() {
    let mut rig = Rig::menu();
    rig.open(Opening { mistake: Some("two-quick-keys".into()), ..Opening::new_game("snake") });
    rig.tap(&[Equal, Equal, Equal, ArrowUp, ArrowLeft]).frame(0).frame(100).frame(100);
    assert_eq!((rig.run(), rig.report().tick), (Run::Frozen, 1));
    assert!(rig.shown().contains("it was moving right and turned left"));
}

#[test]
fn a_panic_in_a_rule_is_shown_and_the_lab_lives_on() {
    let lab = Lab::default().with_rules::<Snake>(&["snake/advance"], |mut game| {
        game.rules.advance = |body, _, _| {
            body.order.clear();
            panic!("lost my head");
        };
        game
    });
    let mut rig = Rig::of(lab.catalog);
    assert!(rig.shown().contains("With your code: snake/advance"));

    rig.open(Opening::new_game("snake")).tap(&[Enter]).wait(1000);
    assert_eq!(
        (rig.run(), rig.report().tick, rig.state::<Snake>().body.order.len()),
        (Run::Frozen, 1, 3)
    );
    let shown = rig.shown();
    assert!(
        shown.contains("a rule panicked: lost my head") && shown.contains("controls.rs:"),
        "{shown}"
    );
}

#[test]
fn rules_for_a_game_that_the_lab_lacks_bring_the_game_with_them() {
    let lab = Lab { catalog: Catalog::default() }.with_rules::<Snake>(&["mine"], |game| game);
    let mut rig = Rig::of(lab.catalog);
    assert!(rig.shown().contains("With your code: mine"));
    assert!(rig.tap(&[Enter]).settle().timeline::<Snake>().now().twin().is_some());
}

#[test]
fn speed_runs_from_an_eighth_to_eight_times() {
    for (key, ticks) in [(Minus, 1), (Equal, 64)] {
        let mut rig = Rig::playing("paddle");
        rig.tap(&[key; 5]).tap(&[Enter]).frame(0).wait(1200);
        assert_eq!(rig.report().tick, ticks);
    }
}

#[test]
fn the_past_replays_until_a_key_starts_a_new_future() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[Space, Period, ArrowUp, Period, Period, Period, Comma, Comma, Comma, Space])
        .frame(0)
        .wait(1000);
    assert_eq!(
        (rig.script::<Snake>().as_str(), rig.run(), rig.report().tick),
        ("tick up tick*3", Run::Waiting, 4)
    );

    rig.tap(&[Comma, Comma, Comma, ArrowDown, Period]).frame(0);
    assert_eq!(rig.script::<Snake>(), "tick down tick");
}

#[test]
fn a_key_held_at_the_end_of_a_replay_is_not_held_when_play_goes_on() {
    let mut rig = Rig::menu();
    let held = Opening::file("", "format = 1\ngame = 'catch'\nscript = '+left tick*2'");
    rig.open(held.at(Place::Tick(2)));
    assert_eq!(rig.tap(&[Period]).frame(0).script::<Catch>(), "+left tick*2 -left tick");
}

#[test]
fn tic_tac_toe_steps_back_over_ticks_in_which_nothing_happened() {
    let mut rig = Rig::menu();
    let slow = "format = 1\ngame = 'tictactoe'\nscript = 'r0c0 tick*60'";
    rig.open(Opening::file("", slow).at(Place::End)).tap(&[ArrowRight, Enter]).wait(1000);
    assert_eq!(rig.state::<TicTacToe>().board.to_string(), "x..\n..o\n...\n");

    assert_eq!(rig.tap(&[Comma]).frame(0).state::<TicTacToe>().plays.len(), 1);
    assert_eq!(rig.tap(&[Comma]).frame(0).state::<TicTacToe>().plays.len(), 0);
    assert_eq!(
        rig.tap(&[Period, Period, KeyU, Period]).frame(0).state::<TicTacToe>().plays.len(),
        1
    );
}

#[test]
fn a_drag_in_life_fills_its_gaps_and_toggles_each_cell_once() {
    let mut rig = Rig::playing("life");
    rig.tap(&[Space]).stroke(&[(10, 5), (13, 5), (10, 5)]).frame(0);
    assert_eq!(rig.script::<Life>(), "r5c10 r5c11 r5c12 r5c13");
}

#[test]
fn any_jump_gives_the_state_that_plain_replaying_gives() {
    let mut rig = Rig::menu();
    let text = include_str!("../../../crates/catch/replays/golden.toml");
    rig.open(Opening::file("", text));
    let mut states = Vec::new();
    let Ok(_) = text.parse::<Replay<Catch>>().unwrap().watch(|trial| {
        states.push(*trial.subject().state());
        Ok::<_, std::convert::Infallible>(())
    });

    let rig = std::cell::RefCell::new(rig);
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let jumps = runner.run(&(0..states.len()), |tick| {
        let mut rig = rig.borrow_mut();
        rig.request(Request::Game(Order::Jump(tick as u32))).frame(16);
        while rig.report().is_jumping {
            rig.frame(16);
        }
        prop_assert_eq!(rig.state::<Catch>(), &states[tick]);
        Ok(())
    });
    jumps.unwrap();
}

#[test]
fn tab_and_a_key_in_one_slow_frame_press_no_button() {
    use bevy_egui::egui::Key;
    for keys in [[Key::Space, Key::Tab], [Key::Tab, Key::Space], [Key::Tab, Key::Enter]] {
        assert!(Rig::playing("snake").tap_in_panels(&keys).screen().game.is_some(), "{keys:?}");
        assert!(Rig::menu().tap_in_panels(&keys).screen().game.is_none(), "{keys:?}");
    }
}
