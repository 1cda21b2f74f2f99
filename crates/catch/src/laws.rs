//! What is always true of Catch.

use state_core::{Law, Step, Verdict, require};

use crate::{Action, Catch, Mode, TICKS_PER_SECOND, World};

pub(crate) fn all() -> Vec<Law<Catch>> {
    vec![
        Law::of_state("turns-add-up", "Every ball so far was caught or missed.", turns_add_up),
        Law::of_state("paddle-in-bounds", "All of the paddle is on the board.", paddle_in_bounds),
        Law::of_state("ball-in-bounds", "All of the ball is on the board.", ball_in_bounds),
        Law::of_state("ends-on-time", "The last miss ends the game.", ends_on_time),
        Law::of_step("speed-limit", "No keys move the paddle faster than its speed.", speed_limit),
        Law::of_step(
            "counted-once",
            "A ball that reaches the paddle's level is counted once, and replaced on that tick.",
            counted_once,
        ),
        Law::of_step(
            "still-unless-playing",
            "Nothing moves or is counted on a command's tick, or outside play, except by a \
             restart.",
            still_unless_playing,
        ),
        Law::of_step("quit-is-final", "Nothing leaves \"quit\".", quit_is_final),
    ]
}

fn turns_add_up(_: &Catch, &World { turn, score, misses, .. }: &World) -> Verdict {
    require(turn == score + misses, || {
        format!("`turn` is {turn}, but `score` + `misses` is {score} + {misses}")
    })
}

fn paddle_in_bounds(game: &Catch, world: &World) -> Verdict {
    within("x", world.paddle.x, game.config.paddle_width / 2.0, game.config.width)
}

fn ball_in_bounds(game: &Catch, world: &World) -> Verdict {
    within("x", world.ball.x, game.config.radius, game.config.width)?;
    within("y", world.ball.y, game.config.radius, game.config.height)
}

fn ends_on_time(game: &Catch, &World { misses, mode, .. }: &World) -> Verdict {
    let lives = u64::from(game.config.lives);
    require(misses < lives || matches!(mode, Mode::Over | Mode::Quit), || {
        format!("it continues with `misses` at {misses} and `lives` at {lives}")
    })
}

fn speed_limit(game: &Catch, step: &Step<Catch>) -> Verdict {
    let moved = (step.after.paddle.x - step.before.paddle.x).abs();
    let limit = game.config.paddle_speed / TICKS_PER_SECOND;
    // Twice the slack, since a paddle may start just out of bounds and be brought in.
    let obeys = moved - limit <= 2.0 * slack(game.config.width);
    require(obeys || step.decision.action == Action::Restart, || {
        format!("it moved {moved:?} in a tick, where {limit:?} is the most")
    })
}

fn counted_once(game: &Catch, step: &Step<Catch>) -> Verdict {
    if step.decision.action != Action::Advance {
        return Ok(());
    }
    let (config, y) = (&game.config, step.after.ball.y);
    let sunk = y + config.radius - (config.height - config.paddle_height);
    match step.after.turn.checked_sub(step.before.turn) {
        Some(0) => require(sunk <= slack(config.height), || {
            format!("the ball has fallen to y = {y:?} and is not counted")
        }),
        Some(1) => require((y - config.radius).abs() <= slack(config.height), || {
            format!("the ball was counted but is still at y = {y:?}, to be counted again")
        }),
        _ => Err(format!("`turn` went from {} to {}", step.before.turn, step.after.turn)),
    }
}

fn still_unless_playing(_: &Catch, step: &Step<Catch>) -> Verdict {
    let (before, controls) = (*step.before, step.decision.controls);
    let may_move =
        controls.restart || (before.mode == Mode::Playing && !controls.pause && !controls.quit);
    require(may_move || World { mode: before.mode, ..*step.after } == before, || {
        format!("the world moved on, in mode {:?} with {controls:?}", before.mode)
    })
}

fn quit_is_final(_: &Catch, step: &Step<Catch>) -> Verdict {
    require(step.before.mode != Mode::Quit || step.after.mode == Mode::Quit, || {
        format!("the mode became {:?}", step.after.mode)
    })
}

/// Whether a centre keeps `margin` away from both 0 and `size`.
fn within(name: &str, centre: f64, margin: f64, size: f64) -> Verdict {
    let (least, most) = (margin, size - margin);
    require(least - centre <= slack(size) && centre - most <= slack(size), || {
        format!("its {name} is {centre:?}, outside {least:?} to {most:?}")
    })
}

/// Decimals round, so laws allow an error of a millionth, or more on a very large board.
fn slack(size: f64) -> f64 {
    f64::max(1e-6, 4.0 * f64::EPSILON * size)
}
