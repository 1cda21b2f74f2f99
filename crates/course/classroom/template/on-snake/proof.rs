use lesson_kit::exercise::Proof;
use snake::rules::{self, Crashes};
use snake::{Config, Decision, Snake, State};
use state_core::Direction;

use super::{EXERCISE, check, solution, starter};

type Plan = fn(&Config, &State, Direction, Crashes) -> Decision;

fn with(mut game: Snake, plan: Plan) -> Snake {
    game.rules.plan = plan;
    game
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, |it| with(it, starter::plan), |it| with(it, solution::plan))
        .breaks("A turn into the wall is ignored", |it| with(it, rules::plan))
        // This passes the visible examples, so only the hidden games find it.
        .wrong("wrap = true", |it| with(it, forgets_wrapping))
        .right(|it| with(it, plans_twice))
        .done();
}

fn forgets_wrapping(
    config: &Config,
    state: &State,
    heading: Direction,
    crashes: Crashes,
) -> Decision {
    let is_inside = config.board().contains(state.body.head().neighbour(heading));
    rules::plan(config, state, if is_inside { heading } else { state.direction }, crashes)
}

fn plans_twice(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    match rules::plan(config, state, heading, crashes) {
        Decision::Crash { target, .. } if !config.board().contains(target) => {
            rules::plan(config, state, state.direction, crashes)
        }
        decision => decision,
    }
}
