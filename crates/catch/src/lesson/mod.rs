//! What the lab, the tests and replay files need to know of the game. None of it is the game.

mod random;
mod start;

use lesson_kit::view::View;
use lesson_kit::{Lesson, Refusal};

pub use random::random_play;

use crate::{Action, Catch, Config, Decision, Key, Landing, Mode, World};

impl Lesson for Catch {
    const NAME: &'static str = "catch";

    type Config = Config;
    type Start = start::Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        config.validate()?;
        Ok(Self::new(config))
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn start_from(&self, start: Self::Start) -> Result<World, Refusal> {
        Ok(start.applied_to(self))
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::Left, Key::Right, Key::Pause, Key::Restart, Key::Quit]
    }

    fn view() -> View<Self> {
        crate::view::view()
    }

    fn describe(&self, decision: &Decision) -> String {
        match (decision.action, decision.next.mode) {
            (Action::Advance, _) => describe_play(decision),
            (Action::Quit, _) => "Quit, and move nothing.".to_owned(),
            (Action::Restart, _) => "Start a new game.".to_owned(),
            (Action::Pause, _) => "Pause, and move nothing.".to_owned(),
            (Action::Resume, _) => "Resume, and move nothing yet.".to_owned(),
            (Action::Rest, Mode::Paused) => "Do nothing: the game is paused.".to_owned(),
            (Action::Rest, _) => "Do nothing: the game has ended.".to_owned(),
        }
    }

    fn rests(decision: &Decision) -> bool {
        decision.action == Action::Rest
    }

    // `course new --from` leaves out the rest of this block.
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");

    fn mistakes() -> Vec<Mistake<Self>> {
        mistakes::all()
    }
}

fn describe_play(&Decision { controls, landing, next, .. }: &Decision) -> String {
    let paddle = match controls.axis {
        ..0 => "Push the paddle left, to",
        0 => "Leave the paddle at",
        1.. => "Push the paddle right, to",
    };
    let ball = match landing {
        None => format!("drop the ball to y = {:.1?}", next.ball.y),
        Some(Landing::Caught) => "catch the ball".to_owned(),
        Some(Landing::Missed) if next.mode == Mode::Over => "miss the last ball".to_owned(),
        Some(Landing::Missed) => "miss the ball".to_owned(),
    };
    format!("{paddle} x = {:.1?}, and {ball}.", next.paddle.x)
}

// `course new --from` leaves out the rest of this file.
mod mistakes;

use include_dir::{Dir, include_dir};
use lesson_kit::Mistake;
