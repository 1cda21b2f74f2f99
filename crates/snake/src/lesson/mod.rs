//! What the lab, the tests and replay files need to know of the game. None of it is the game.

mod random;
mod start;

use lesson_kit::view::View;
use lesson_kit::{Lesson, MAX_SIDE, Refusal};
use state_core::{Cell, Direction};

pub use random::random_play;

use crate::{Config, Decision, Snake, State};

impl Lesson for Snake {
    const NAME: &'static str = "snake";
    const CHOICES: &'static [(&'static str, &'static [&'static str])] =
        &[("turns", &["queue", "latest"])];

    type Config = Config;
    type Start = start::Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 2..=MAX_SIDE)?;
        Refusal::unless_within("height", config.height, 2..=MAX_SIDE)?;
        Refusal::if_zero("growth", config.growth)?;
        Refusal::if_zero("queue_limit", config.queue_limit)?;
        Ok(Self::new(config))
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn seed(&mut self) -> Option<&mut u64> {
        Some(&mut self.config.seed)
    }

    fn start_from(&self, start: Self::Start) -> Result<State, Refusal> {
        Ok(start.applied_to(self))
    }

    fn keys(&self) -> Vec<Direction> {
        Direction::ALL.to_vec()
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        match *decision {
            Decision::Rest => "Do nothing: the game has ended.".to_owned(),
            Decision::Move { heading, target, eats: true } => {
                format!("Move {heading} to {target}, and eat.")
            }
            Decision::Move { heading, target, eats: false } => {
                format!("Move {heading} to {target}.")
            }
            Decision::Crash { heading, target } => {
                let obstacle =
                    if self.config.board().contains(target) { "its own body" } else { "the wall" };
                format!("Go {heading} and crash into {obstacle} at {target}.")
            }
        }
    }

    fn caption(&self, state: &State) -> String {
        if state.growing > 0 { format!("growing {}", state.growing) } else { String::new() }
    }

    fn rests(decision: &Decision) -> bool {
        matches!(decision, Decision::Rest)
    }

    fn heap_bytes(&self, state: &State) -> usize {
        (state.body.order.capacity() + 2 * state.body.taken.capacity()) * size_of::<Cell>()
    }

    // `course new --from` leaves out the rest of this block.
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }

    fn costs() -> Vec<Cost<Self>> {
        costs::all()
    }
}

// `course new --from` leaves out the rest of this file.
mod costs;
mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::{Cost, Mistake};

pub use costs::coiled;
#[doc(hidden)]
pub use costs::crashes_by_list;
