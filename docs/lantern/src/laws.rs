//! What is always true of the game.

use crate::state::{Decision, Mode, State};
use crate::{Lantern, hero};
use state_core::{Law, require};

pub(crate) fn all() -> Vec<Law<Lantern>> {
    vec![
        Law::of_state("rock-is-solid", "The hero is never inside a tile.", |_, state: &State| {
            require(!hero::is_in_rock(state.hero.at), || format!("it is at {}", state.hero.at))
        }),
        Law::of_state("last-life", "Lost means no lives.", |_, &State { mode, lives, .. }| {
            require((mode == Mode::Lost) == (lives == 0), || format!("{mode:?} with {lives} lives"))
        }),
        Law::<Lantern>::of_step("top-speed", "The hero keeps to the top speed.", |_, step| {
            let moved = step.after.hero.at - step.before.hero.at;
            let is_slow = moved.abs().cmple(hero::TOP_SPEED + 0.01).all();
            require(is_slow || step.before.mode == Mode::Fainted, || format!("it moved {moved}"))
        }),
        Law::<Lantern>::of_step("used-once", "No thing is used twice.", |_, step| {
            let Decision::Use(_, kind, index) = *step.decision else { return Ok(()) };
            require(step.before.things[index].used_at.is_none(), || format!("{kind:?} {index}"))
        }),
    ]
}
