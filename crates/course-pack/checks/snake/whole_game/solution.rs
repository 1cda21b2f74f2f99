//! Snake, step 4: the whole game, with keys and a clock.

use snake::{Body, Config, Decision, State};
use state_core::{Board, Cell, Direction};

/// Call it as `crashes(board, body, target, grows)`.
type Crashes = fn(Board, &Body, Cell, bool) -> bool;

/// Whether `key` may take the place of the wish that is waiting.
pub fn may_replace(_waiting: Option<Direction>, key: Direction, moving: Direction) -> bool {
    // What is waiting has not happened, so it says nothing about where the neck is.
    key != moving.opposite()
}

/// What happens if the snake moves in the direction `heading`.
pub fn plan(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    let ahead = state.body.head().neighbour(heading);
    let target = if config.wrap { config.board().wrap(ahead) } else { ahead };
    let eats = state.food == Some(target);
    let grows = eats || state.growing > 0;

    if crashes(config.board(), &state.body, target, grows) {
        Decision::Crash { heading, target }
    } else {
        Decision::Move { heading, target, eats }
    }
}
