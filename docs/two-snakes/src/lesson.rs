//! What the lab, the tests and replay files need to know of the game. None of it is the game.

use lesson_kit::view::View;
use lesson_kit::{Lesson, Mistake, RandomPlay, Refusal, Sight, StartTable};
use proptest::prelude::*;
use state_core::{Direction, Game, Step};

use crate::{Config, Decision, Key, Mode, State, TwoSnakes};

impl Lesson for TwoSnakes {
    const NAME: &'static str = "two-snakes";

    type Config = Config;
    type Start = StartTable;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 4..=60)?;
        Refusal::unless_within("height", config.height, 2..=60)?;
        Refusal::unless_within("growth", config.growth, 1..=20)?;
        if config.height == 3 && config.width < 6 {
            return Err(Refusal::new(
                "width",
                "must be at least 6 if both snakes start in one row",
            ));
        }
        Ok(Self { config, ..Self::default() })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn seed(&mut self) -> Option<&mut u64> {
        Some(&mut self.config.seed)
    }

    fn start_from(&self, table: StartTable) -> Result<State, Refusal> {
        table.over(self.start())
    }

    fn keys(&self) -> Vec<Key> {
        [Direction::ALL.map(Key::Green), Direction::ALL.map(Key::Blue)].concat()
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        match decision {
            Decision::Rest => "Do nothing: the game has ended.".to_owned(),
            Decision::Advance([green, blue]) => {
                format!("Move green to {}, and blue to {}.", green.target, blue.target)
            }
            Decision::Crash(_, [true, true]) => "Crash both snakes.".to_owned(),
            Decision::Crash(_, [true, false]) => "Crash green.".to_owned(),
            Decision::Crash(..) => "Crash blue.".to_owned(),
        }
    }

    fn rests(decision: &Decision) -> bool {
        *decision == Decision::Rest
    }

    fn sometimes() -> Vec<Sight<Self>> {
        vec![
            ("green wins", |_, step| step.after.mode == Mode::GreenWon),
            ("blue wins", |_, step| step.after.mode == Mode::BlueWon),
            ("the heads meet", heads_meet),
            ("a snake enters the cell that the other's tail leaves", follows_the_other),
        ]
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        vec![Mistake {
            name: "green-moves-first",
            does: "Lets green win when both heads want the same cell.",
            tempting: "A loop over the players moves one, and then the other finds it there.",
            swap: |game| Self { green_moves_first: true, ..game },
        }]
    }
}

fn heads_meet(_: &TwoSnakes, step: &Step<TwoSnakes>) -> bool {
    matches!(step.decision, Decision::Crash([green, blue], _) if green.target == blue.target)
}

fn follows_the_other(_: &TwoSnakes, Step { before, after, .. }: &Step<TwoSnakes>) -> bool {
    (0..2).any(|player| after.snakes[player].body.head() == before.snakes[1 - player].body.tail())
}

/// Random games on boards so small that the snakes often meet.
pub fn random_play() -> RandomPlay<TwoSnakes> {
    let games = (6..=8, 2..=5, 1..=3u32, 0..50u64).prop_map(|(width, height, growth, seed)| {
        TwoSnakes { config: Config { width, height, growth, seed }, ..TwoSnakes::default() }
    });
    RandomPlay::new(games).with_scenarios("replays")
}
