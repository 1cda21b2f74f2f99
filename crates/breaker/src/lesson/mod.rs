//! What the lab, the tests and replay files need to know of the game. None of it is the game.

mod random;
mod start;

use lesson_kit::view::View;
use lesson_kit::{Lesson, MAX_SIDE, Refusal};
use state_core::Cell;
use state_core::paddle::Side;

pub use random::random_play;

use crate::{Breaker, Config, Decision, Flight, Hit, State};

impl Lesson for Breaker {
    const NAME: &'static str = "breaker";
    const SETS: &'static [&'static str] = &["bricks"];

    type Config = Config;
    type Start = start::Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        Refusal::unless_within("width", config.width, 4..=MAX_SIDE)?;
        Refusal::unless_within("height", config.height, 4..=MAX_SIDE)?;
        Refusal::if_zero("lives", config.lives)?;
        check_bricks(&config).map_err(|why| Refusal::new("bricks", why))?;
        Ok(Self::new(config))
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn start_from(&self, start: Self::Start) -> Result<State, Refusal> {
        Ok(start.applied_to(self))
    }

    fn keys(&self) -> Vec<Side> {
        vec![Side::Left, Side::Right]
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        let Decision::Move { paddle, flight: Flight { ball, velocity, hit } } = *decision else {
            return "Do nothing: the game has ended.".to_owned();
        };
        let event = match hit {
            Hit::Nothing => "Keep flying".to_owned(),
            Hit::Ceiling => "Bounce off the ceiling".to_owned(),
            Hit::Brick(brick) => format!("Break the brick at {brick}"),
            Hit::Paddle => "Bounce off the paddle".to_owned(),
            Hit::Floor(cell) => format!("Miss the paddle at {cell} and lose a life"),
        };
        let way = if velocity.down < 0 { "up" } else { "down" };
        let side = match velocity.across {
            ..0 => " and left",
            0 => "",
            1.. => " and right",
        };
        format!(
            "{event}: the ball will be at {ball}, heading {way}{side}, and the paddle at column {paddle}."
        )
    }

    fn caption(&self, state: &State) -> String {
        format!("velocity {:?}", state.velocity)
    }

    fn rests(decision: &Decision) -> bool {
        matches!(decision, Decision::Rest)
    }

    fn heap_bytes(&self, state: &State) -> usize {
        (2 * state.bricks.capacity() + state.trail.capacity()) * size_of::<Cell>()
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

fn check_bricks(config: &Config) -> Result<(), String> {
    let brickyard = config.brickyard();
    match config.bricks.iter().find(|&&brick| !brickyard.contains(brick)) {
        Some(brick) => Err(format!(
            "must lie in columns 0 to {} and rows 0 to {} of this board, but one is at {brick}",
            brickyard.width - 1,
            brickyard.height - 1
        )),
        None if config.bricks.is_empty() => Err("must have at least one brick".to_owned()),
        None => Ok(()),
    }
}

// `course new --from` leaves out the rest of this file.
mod costs;
mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::{Cost, Mistake};

#[doc(hidden)]
pub use costs::cells_written_by;
#[doc(hidden)]
pub use costs::walled;
