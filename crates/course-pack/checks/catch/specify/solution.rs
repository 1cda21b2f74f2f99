//! Laws of Catch that catch all eight planted bugs. Other sets of laws do too.

use catch::{Catch, Mode, TICKS_PER_SECOND, World};
use state_core::{Law, Step, Verdict, require};

/// Sums of decimals are rounded.
const SLACK: f64 = 1e-6;

/// All of your laws.
pub fn laws() -> Vec<Law<Catch>> {
    vec![
        Law::of_state("turns-add-up", "Every ball so far was caught or missed.", turns_add_up),
        Law::of_state("paddle-in-bounds", "All of the paddle is on the board.", paddle_in_bounds),
        Law::of_state("ends-on-time", "Play needs a life.", ends_on_time),
        Law::of_step("speed-limit", "The paddle is never faster than its speed.", speed_limit),
        Law::of_step("replaced", "A ball that is counted is replaced.", replaced),
        Law::of_step("fair-miss", "A ball that touches the paddle is no miss.", fair_miss),
        Law::of_step("still", "Nothing moves while the game is paused.", still_while_paused),
        Law::of_step("quit-is-final", "Nothing changes after a quit.", quit_is_final),
    ]
}

fn turns_add_up(_: &Catch, world: &World) -> Verdict {
    require(world.turn == world.score + world.misses, || format!("the world is {world:?}"))
}

fn paddle_in_bounds(game: &Catch, world: &World) -> Verdict {
    let (x, half) = (world.paddle.x, game.config.paddle_width / 2.0);
    require(x - half >= -SLACK && x + half <= game.config.width + SLACK, || format!("it is at {x}"))
}

fn ends_on_time(game: &Catch, world: &World) -> Verdict {
    let has_a_life = world.misses < u64::from(game.config.lives);
    require(has_a_life || world.mode != Mode::Playing, || format!("it has {} misses", world.misses))
}

fn speed_limit(game: &Catch, step: &Step<Catch>) -> Verdict {
    let moved = (step.after.paddle.x - step.before.paddle.x).abs();
    let limit = game.config.paddle_speed / TICKS_PER_SECOND + SLACK;
    require(moved <= limit || step.decision.controls.restart, || format!("it moved {moved}"))
}

fn replaced(game: &Catch, step: &Step<Catch>) -> Verdict {
    let (is_counted, y) = (step.after.turn > step.before.turn, step.after.ball.y);
    require(!is_counted || y <= game.config.radius + SLACK, || format!("it is still at {y}"))
}

fn fair_miss(game: &Catch, step: &Step<Catch>) -> Verdict {
    // The ball is the old one, since a miss replaces it. The paddle moves before the ball lands.
    let apart = (step.before.ball.x - step.after.paddle.x).abs();
    let reach = game.config.paddle_width / 2.0 + game.config.radius;
    let is_miss = step.after.misses > step.before.misses;
    require(!is_miss || apart > reach - SLACK, || format!("they were only {apart} apart"))
}

fn still_while_paused(_: &Catch, step: &Step<Catch>) -> Verdict {
    let is_paused = step.before.mode == Mode::Paused && step.after.mode == Mode::Paused;
    require(!is_paused || step.before == step.after, || format!("it became {:?}", step.after))
}

fn quit_is_final(_: &Catch, step: &Step<Catch>) -> Verdict {
    let has_quit = step.before.mode == Mode::Quit;
    require(!has_quit || step.before == step.after, || format!("it became {:?}", step.after))
}
