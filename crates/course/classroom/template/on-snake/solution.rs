use snake::rules::{self, Crashes};
use snake::{Config, Decision, State};
use state_core::Direction;

/// What happens if the player wants to move towards `heading`.
pub fn plan(config: &Config, state: &State, heading: Direction, crashes: Crashes) -> Decision {
    let ahead = state.body.head().neighbour(heading);
    let meets_a_wall = !config.wrap && !config.board().contains(ahead);
    rules::plan(config, state, if meets_a_wall { state.direction } else { heading }, crashes)
}
