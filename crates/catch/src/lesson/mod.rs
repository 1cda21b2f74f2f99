//! Catch as a lesson: its file format, mistakes and random play. None of it is the game.

mod mistakes;
mod start;

use include_dir::{Dir, include_dir};
use lesson_kit::view::View;
use lesson_kit::{Lesson, Mistake, RandomPlay, Refusal};
use proptest::prelude::*;

use crate::{Action, Catch, Config, Decision, Key, Landing, Mode, TICKS_PER_SECOND, World};

impl Lesson for Catch {
    const NAME: &'static str = "catch";
    const REPLAYS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/replays");

    type Config = Config;
    type Start = start::Start;

    fn from_config(config: Config) -> Result<Self, Refusal> {
        config.validate()?;
        Ok(Self { config, ..Self::default() })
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

/// Random games on boards so low that a ball lands every few ticks, some in a single tick.
///
/// All lengths and steps are whole but the radius, which has an extra eighth. So no ball is ever
/// just on a threshold, where two right answers that round differently could disagree.
pub fn random_play() -> RandomPlay<Catch> {
    let sizes = (0..=30, 1..=12, 2..=8, 1..=3, 1..=2);
    let spawns = prop::collection::vec(0..=4, 1..=3);
    let games = (sizes, 1..=8, 1..=12, 1..=3u32, spawns).prop_map(
        |((room, drop, paddle_width, paddle_height, radius), slide, fall, lives, quarters)| {
            let config = Config {
                width: f64::from(10 + room),
                height: f64::from(2 * radius + drop + paddle_height),
                paddle_width: f64::from(paddle_width),
                paddle_height: f64::from(paddle_height),
                radius: f64::from(radius) + 0.125,
                paddle_speed: f64::from(slide) * TICKS_PER_SECOND,
                ball_speed: f64::from(fall) * TICKS_PER_SECOND,
                lives,
                spawns: quarters.into_iter().map(|count| f64::from(count) / 4.0).collect(),
            };
            Catch { config, ..Catch::default() }
        },
    );
    // One key in four is `quit`, so many short games see more than a few long ones.
    RandomPlay::new(games).games(800).scripts(16, 8).holding_keys()
}
