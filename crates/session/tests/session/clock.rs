//! When the clock runs, and moving through time.

use std::time::Duration;

use catch::Catch;
use lesson_kit::view::Halt;
use lesson_kit::view::Keycap::{Char, Enter};
use mastery::Life;
use session::Order::{
    FreezeOrRun, Jump, JumpToEnd, Lift, Press, ReleaseAll, RunOrFreeze, Step, StepBack, Tick,
    Touch, Wait,
};
use session::Run::{Frozen, Resting, Running, Waiting};
use session::{Event, Place, Session};
use snake::Snake;
use state_core::paddle::Paddle;
use tictactoe_tracker::TicTacToe;

use crate::impostor::Impostor;
use crate::player::{LEFT, Player, UP, at, new, open, replay, set_aside};

#[test]
fn a_game_opens_at_its_place_and_is_saved_with_it() {
    for (script, place, clock, saved) in [
        ("", Place::Start, (0, Waiting), Place::End),
        ("tick*3", Place::Start, (0, Frozen), Place::Tick(0)),
        ("tick*3", Place::Tick(9), (3, Frozen), Place::Tick(3)),
        ("tick*3", Place::End, (3, Waiting), Place::End),
    ] {
        let session = open::<Paddle>(script, place);
        assert_eq!((session.clock(), session.saved().place), (clock, saved));
    }
    let mut replaying = open::<Paddle>("tick*3", Place::Start);
    assert_eq!(replaying.orders(&[FreezeOrRun, Tick]).saved().place, Place::Tick(1));
}

#[test]
fn only_a_running_clock_ticks() {
    assert_eq!(new::<Paddle>().period(), Duration::from_millis(150));
    assert_eq!(new::<Paddle>().tap(&[Char('x')]).ticks(2).clock(), (0, Waiting));
    assert_eq!(new::<Paddle>().tap(&[Enter]).ticks(2).clock(), (2, Running));
    assert_eq!(new::<Paddle>().tap(&[LEFT]).orders(&[Tick, Wait, Tick]).clock(), (1, Waiting));
    assert_eq!(new::<Paddle>().orders(&[FreezeOrRun, Wait]).tap(&[LEFT]).clock(), (0, Frozen));
    assert_eq!(new::<Paddle>().orders(&[FreezeOrRun; 2]).run(), Running);
    assert_eq!(new::<Paddle>().orders(&[RunOrFreeze]).run(), Running);
    assert_eq!(new::<Paddle>().orders(&[RunOrFreeze; 2]).run(), Frozen);
}

#[test]
fn the_past_replays_and_then_waits_for_the_player() {
    let mut session = open::<Catch>("tick*4", Place::End);
    assert_eq!(session.orders(&[Jump(2), StepBack]).clock(), (1, Frozen));
    assert_eq!(session.orders(&[FreezeOrRun, Tick]).clock(), (2, Running));
    assert_eq!(session.ticks(9).clock(), (4, Waiting));
    assert_eq!(session.orders(&[Step]).clock(), (5, Frozen));
    assert_eq!(session.orders(&[Jump(0), JumpToEnd]).clock(), (5, Waiting));
}

#[test]
fn a_step_passes_over_ticks_in_which_nothing_happened() {
    let mut session = open::<TicTacToe>("r0c0 tick*60 r1c1 tick*60", Place::End);
    assert_eq!(session.orders(&[Jump(1), Step]).clock(), (61, Frozen));
}

#[test]
fn history_that_is_played_over_is_set_aside() {
    let mut session = open::<Paddle>("tick*4", Place::Tick(1));
    assert_eq!(set_aside(session.obey(Press(Char('x')))), [0; 0]);
    assert_eq!(set_aside(session.obey(Press(LEFT))), [4]);
    assert_eq!(set_aside(session.obey(Press(LEFT))), [0; 0]);
}

#[test]
fn r_returns_to_a_files_own_start() {
    let mut session = Session::new(replay::<Paddle>("tick*4", "[start]\npaddle = 1"), Place::End);
    assert_eq!(set_aside(session.orders(&[FreezeOrRun]).obey(Press(Char('r')))), [4]);
    assert_eq!(session.clock(), (0, Waiting));
    assert_eq!(session.shown().pictures[0].status.score, "Column 1");
    assert_eq!(new::<Paddle>().tap(&[Char('r')]).script::<Paddle>(), "restart");
}

#[test]
fn after_r_on_a_pattern_enter_starts_the_clock_again() {
    let mut session = Session::new(replay::<Life>("", "[start]\ncells = [[1, 1]]"), Place::Start);
    assert_eq!(session.tap(&[UP, Char('r'), Enter]).run(), Running);
    assert_eq!(session.script::<Life>(), "");
}

#[test]
fn a_long_jump_gives_way_and_keys_wait_for_it_to_land() {
    let mut session = Session::with_time_limit(replay::<Life>("", ""), Place::End, Duration::ZERO);
    session.catch_up();
    session.tap(&[Enter]).ticks(5000).orders(&[Jump(4006), StepBack, Touch(at(1, 1))]);
    let frame = session.shown();
    assert!(frame.report.is_jumping && frame.pictures[0].next_tick.is_empty());
    assert_eq!(session.saved().place, Place::Tick(4005));

    let events = (0..50).flat_map(|_| session.catch_up()).collect();
    assert_eq!(set_aside(events), [5000]);
    assert_eq!(session.script::<Life>(), "tick*4005 r1c1");
}

#[test]
fn the_clock_rests_while_a_tick_would_have_nothing_to_do() {
    let mut session = new::<TicTacToe>();
    assert_eq!(session.orders(&[Touch(at(0, 0))]).ticks(5).clock(), (1, Resting));
    assert_eq!(session.orders(&[Touch(at(1, 0))]).ticks(5).clock(), (2, Resting));
    assert_eq!(session.orders(&[RunOrFreeze]).run(), Frozen);

    assert_eq!(new::<Snake>().tap(&[UP]).ticks(50).clock(), (8, Resting), "it has crashed");
    assert_eq!(new::<Impostor>().tap(&[Enter]).ticks(3).clock(), (3, Running), "it never rests");
    let mut drawing = new::<Life>();
    assert_eq!(drawing.orders(&[Touch(at(9, 9))]).ticks(5).clock(), (1, Resting));
    assert_eq!(drawing.orders(&[Lift]).ticks(5).clock(), (6, Running));
}

#[test]
fn the_clock_freezes_where_something_goes_wrong() {
    let mistaken = replay::<Snake>("", "mistake = 'two-quick-keys'");
    let mut session = Session::new(mistaken, Place::Start);
    assert_eq!(session.tap(&[UP, LEFT]).ticks(5).clock(), (1, Frozen));

    let mut panics = replay::<Snake>("", "");
    panics.own_rules = Some(|mut game| {
        game.rules.queue_turn = |_, _, _| panic!("no room");
        game
    });
    assert_eq!(Session::new(panics, Place::Start).tap(&[UP]).clock(), (0, Frozen));
}

#[test]
fn quitting_is_told_once_and_not_again_in_a_replay() {
    let mut session = new::<Catch>();
    assert!(matches!(session.tap(&[Char('q')]).obey(Tick)[..], [Event::Quit]));
    let mut replayed = open::<Catch>("quit tick*3", Place::Start);
    assert!(replayed.orders(&[FreezeOrRun]).obey(Tick).is_empty());
}

#[test]
fn a_game_that_was_quit_is_kept_so_that_it_can_be_played_on() {
    let mut session = new::<Catch>();
    session.orders(&[Press(LEFT)]).ticks(3).tap(&[Char('q')]).ticks(1).orders(&[ReleaseAll]);
    assert_eq!(session.shown().pictures[0].status.halt, Some(Halt::Quit));

    let saved = session.saved();
    let mut resumed = Session::new::<Catch>(saved.text.parse().unwrap(), saved.place);
    assert_eq!(resumed.clock(), (3, Waiting));
    assert_eq!(resumed.tap(&[LEFT]).ticks(2).clock(), (5, Running));
    assert_eq!(resumed.script::<Catch>(), "+left tick*3 -left left tick*2");
    assert!(open::<Catch>("quit tick", Place::End).saved().text.contains("quit tick"), "a file");
}

#[test]
fn a_step_makes_no_tick_that_would_have_nothing_to_do() {
    let end = |mut session: Session| session.orders(&[Step; 30]).shown().report.end;
    assert_eq!(end(open::<Snake>("up", Place::End)), 8, "it crashes");
    assert_eq!(end(open::<TicTacToe>("r0c0 r1c1", Place::End)), 2);
    assert_eq!(end(open::<Catch>("tick pause", Place::End)), 2);
    assert_eq!(end(open::<Snake>("up tick*8 restart", Place::End)), 19, "it crashes again");
    assert_eq!(open::<Snake>("up tick*10", Place::Start).orders(&[Step; 30]).clock().0, 10);
}

#[test]
fn the_revision_changes_with_what_is_shown() {
    let mut session = new::<Paddle>();
    for order in [Press(LEFT), Tick, StepBack] {
        let before = session.revision();
        assert_ne!(session.orders(&[order]).revision(), before, "{order:?}");
    }
    let before = session.revision();
    assert_eq!(session.ticks(1).revision(), before);
}
