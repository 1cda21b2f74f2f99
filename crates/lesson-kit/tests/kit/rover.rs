//! A game as a newcomer writes it: it has nothing for a config, and asks only which keys are down.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::path::Path;

use lesson_kit::{Lesson, Outcome, RandomPlay, Replay};
use proptest::prelude::Just;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use state_core::{Direction, Fate, Game, Held, Input, Law};

use crate::tally::replay;

#[derive(Clone, Debug, Default)]
struct Rover<Config>(PhantomData<Config>);

#[derive(Clone, Debug, Default, Serialize, serde::Deserialize)]
struct Nothing;

#[derive(Clone, Debug, PartialEq, Serialize)]
struct State {
    turns: u32,
}

#[derive(Clone, Debug)]
#[expect(dead_code, reason = "a survey is to find the decisions that are never made")]
enum Decision {
    Left,
    Rest,
    /// Each of these prints a word that is also the name of another decision.
    Turn(Direction),
    Say(&'static str),
    Steer {
        front: Option<Wheel>,
        back: Tagged<Rudder>,
    },
}

#[derive(Clone, Debug)]
#[expect(dead_code, reason = "as for `Decision`")]
enum Wheel {
    Left,
    Straight,
}

#[derive(Clone, Debug)]
#[expect(dead_code, reason = "as for `Decision`")]
enum Rudder {
    Left,
    Straight,
}

#[derive(Clone, Debug)]
#[expect(dead_code, reason = "as for `Decision`")]
struct Tagged<T>(u8, T);

impl<Config> Game for Rover<Config> {
    type State = State;
    type Key = Direction;
    type Wishes = Held<Direction>;
    type Decision = Decision;

    fn start(&self) -> State {
        State { turns: 0 }
    }

    fn wish(&self, _: &State, wishes: &mut Held<Direction>, input: Input<Direction>) -> Fate {
        wishes.record(input)
    }

    fn decide(&self, _: &State, wishes: &mut Held<Direction>) -> Decision {
        match wishes.down().first() {
            None => Decision::Say("Rest (for now"),
            Some(Direction::Up) => {
                Decision::Steer { front: Some(Wheel::Left), back: Tagged(0, Rudder::Straight) }
            }
            Some(&way) => Decision::Turn(way),
        }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        state.turns += u32::from(matches!(decision, Decision::Turn(_)));
    }

    fn picture(&self, state: &State) -> String {
        format!("{} turns", state.turns)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::of_step("a-turn-a-tick", "A tick makes at most one turn.", |_, step| {
            state_core::require(step.after.turns <= step.before.turns + 1, String::new)
        })]
    }
}

impl<Config> Lesson for Rover<Config>
where
    Config: Clone + Debug + Default + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    type Config = Config;
    type Start = IgnoredAny;

    fn keys(&self) -> Vec<Direction> {
        vec![Direction::Left, Direction::Up]
    }
}

#[derive(Clone, Debug, Default, Serialize, serde::Deserialize)]
struct Braces {}

fn play<G: Lesson>() -> RandomPlay<G> {
    RandomPlay::new(Just(G::default())).holding_keys()
}

fn assert_needs_no_config<G: Lesson>() {
    let file = replay::<G>("+left tick", "").to_string();
    assert!(!file.contains("[config]"), "{file}");
    let refusal = format!("{file}[config]\nspeed = 1").parse::<Replay<G>>().expect_err("refused");
    assert!(refusal.to_string().contains("`speed`"), "{refusal}");
    play::<G>().assert_sound();
}

#[test]
fn a_config_can_be_the_unit_type_or_a_unit_struct() {
    assert_needs_no_config::<Rover<()>>();
    assert_needs_no_config::<Rover<Nothing>>();
}

#[test]
fn a_press_does_not_wait_for_a_game_that_asks_only_what_is_down() {
    let (trial, _) = replay::<Rover<Braces>>("+left +up -up tick*2", "").run();
    let outcomes = Vec::from_iter(trial.subject().journal().recent().map(|it| it.outcome));
    assert_eq!(outcomes, [Outcome::Committed(1), Outcome::Dropped("it was up again by the tick")]);
    assert_eq!(trial.subject().state().turns, 2, "the key is still held");

    let (game, mut wishes) = (Rover::<Braces>::default(), Held::default());
    let mut state = game.start();
    game.wish(&state, &mut wishes, Input::Press(Direction::Left));
    game.tick(&mut state, &mut wishes);
    assert_eq!(wishes.presses(), []);
}

#[test]
fn a_decision_is_not_taken_for_another_of_the_same_name() {
    let survey =
        play::<Rover<Braces>>().survey_with(Path::new("tests/kit/rover.rs"), 200_000, &mut |_| {});
    let never =
        "never made: `Decision::Left`, `Decision::Rest`, `Wheel::Straight`, `Rudder::Left`.";
    assert!(survey.to_string().contains(never), "{survey}");
}
