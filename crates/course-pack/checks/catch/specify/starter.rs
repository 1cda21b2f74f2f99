//! Specify Catch: write laws that catch eight planted bugs.
//!
//! Each of eight copies of Catch has one wrong rule. Write a list of laws so that:
//!
//! - the correct game never breaks one, with any config and any keys;
//! - each of the eight breaks at least one.
//!
//! Start with what the lesson says is always true. The check then names each bug that got past
//! your laws, and gives a command that shows it. `docs/rules.md` has the exact rules of Catch, and
//! the limits of its config. The paddle and the ball may each be as wide as the board, and either
//! may cross it in one tick.
//!
//! - A law is `Law::of_state(name, sentence, function)`, with a function like the one below, or
//!   `Law::of_step(name, sentence, function)`, with one that takes `&Catch` and `&Step<Catch>`.
//! - A world has `paddle.x`, `ball.x`, `ball.y`, `score`, `misses`, `turn` and `mode`. Sizes and
//!   speeds are in `game.config`, and a speed is for `TICKS_PER_SECOND` ticks.
//! - A step has the worlds `before` and `after`, and `decision.controls`: an `axis`, and the flags
//!   `pause`, `restart` and `quit`.
//! - Sums of decimals are rounded. So allow a little more than a limit, such as `limit + 1e-6`.
//!
//! A law that calls the game's own rules has the game's bugs too, so do not call them.
//!
//! Check it with `cargo course check catch/specify`.

use catch::{Catch, Mode, TICKS_PER_SECOND, World};
use state_core::{Law, Step, Verdict, require};

/// All of your laws.
pub fn laws() -> Vec<Law<Catch>> {
    vec![Law::of_state("turns-add-up", "Every ball so far was caught or missed.", turns_add_up)]
}

fn turns_add_up(game: &Catch, world: &World) -> Verdict {
    todo!()
}
