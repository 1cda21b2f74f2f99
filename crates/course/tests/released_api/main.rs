//! Programs that were written against release 0.1. They are frozen: mend the library, not them.

mod lift;

use std::process::ExitCode;

use lesson_kit::exercise::{Check, Exercise, Kind, Proof, assert_lesson_is_wired, run, same};
use lesson_kit::{Lesson, Play, RandomPlay, Replay, Simulation, Swap, Timeline};
use proptest::prelude::*;
use snake::Snake;
use state_core::paddle::Paddle;
use state_core::{Direction, Fate, Game, Input, Latest, Law};

use lift::Lift;

const SOLUTION: &str = "pub fn moved(paddle: i32, step: i32, width: i32) -> i32 {
    (paddle + step).clamp(0, width - 1)
}
";

const EXERCISE: Exercise = Exercise {
    id: "lift/stay-in",
    title: "Stay on the board",
    hints: &["Move first.", "Then clamp."],
    starter: "//! Check it with `cargo course check stay-in`.\npub fn moved() { todo!() }",
    solution: SOLUTION,
    library: &[SOLUTION],
    shortcuts: &["rules"],
    kind: Kind::Rule { game: "state_core::paddle::Paddle" },
};

fn check(check: &mut Check, swap: Swap<Paddle>) {
    let moved = swap(Paddle::default()).rules.moved_paddle;
    check.example("It stops at the left.", "0 is first.", || same("0 - 1", 0, moved(0, -1, 10)));
    check.cases("It can stay.", "A step may be 0.", 0..10, |at| {
        same("no step", *at, moved(*at, 0, 10))
    });
    check.games("Mind the width.", &lesson_kit::paddle::random_play(), swap);
}

fn with(mut game: Paddle, moved: fn(i32, i32, i32) -> i32) -> Paddle {
    game.rules.moved_paddle = moved;
    game
}

/// A student's own game.
#[derive(Clone, Debug, Default)]
struct Own(Lift);

impl Game for Own {
    type State = lift::State;
    type Key = Direction;
    type Wishes = Latest<Direction>;
    type Decision = i32;

    fn start(&self) -> lift::State {
        self.0.start()
    }

    fn wish(
        &self,
        state: &lift::State,
        wishes: &mut Self::Wishes,
        input: Input<Direction>,
    ) -> Fate {
        self.0.wish(state, wishes, input)
    }

    fn decide(&self, state: &lift::State, wishes: &mut Self::Wishes) -> i32 {
        self.0.decide(state, wishes)
    }

    fn commit(&self, state: &mut lift::State, floor: i32) {
        self.0.commit(state, floor);
    }

    fn picture(&self, state: &lift::State) -> String {
        self.0.picture(state)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl Simulation for Own {
    fn keys(&self) -> Vec<Direction> {
        vec![Direction::Up]
    }
}

#[test]
fn a_lesson_is_proven_by_random_play() {
    let play = RandomPlay::new((1..=4).prop_map(|top| Lift { top }));
    play.assert_sound();
    play.assert_reaches(&[("the top", |lift, step| step.after.floor == lift.top)]);
}

#[test]
fn an_exercise_is_proven() {
    let solution: Swap<Paddle> =
        |game| with(game, |at, step, width| (at + step).clamp(0, width - 1));
    Proof::new(&EXERCISE, check, |game| with(game, |_, _, _| todo!()), solution)
        .wrong("at the left", |game| with(game, |at, step, _| at + step))
        .wrong("on-the-board", |game| with(game, |at, step, _| (at + step).clamp(0, 9)))
        .right(|game| with(game, |at, step, width| (at + step).min(width - 1).max(0)))
        .done();
    assert_eq!(EXERCISE.file(), "crates/lift/exercises/stay_in.rs");
    assert_eq!(EXERCISE.harness(), "crates/lift/checks/stay_in/harness.rs");
    assert_eq!(EXERCISE.target(), "exercise-stay-in");
    assert!(EXERCISE.calls_library("rules::moved()"));
}

#[test]
fn what_needs_a_process_of_its_own_still_compiles() {
    let _harness: fn() -> ExitCode = || run(&EXERCISE, check, |game| game);
    let _simulation: fn(&mut Check) = Check::simulation::<Own>;
    let _wired: fn(&[Exercise]) = assert_lesson_is_wired;
    assert_eq!(Own::NAME, "simulation");
}

#[test]
fn a_replay_is_read_and_travelled_in() {
    let replay: Replay<Snake> =
        "format = 1\ngame = 'snake'\nscript = 'up left tick*2'".parse().unwrap();
    let mut timeline = Timeline::new(replay);
    timeline.jump(1);
    let now: &Play<Snake> = timeline.now().subject();
    assert_eq!((now.ticks(), timeline.end()), (1, 2));
    assert_eq!(now.journal().waiting().count(), 1);
}
