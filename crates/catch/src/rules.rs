//! The game's rules. Each depends only on its arguments. All are pure functions except `spend`,
//! which changes the wishes.

use std::collections::BTreeSet;

pub use crate::spending::spend;
use crate::{Action, Ball, Config, Controls, Key, Mode, Paddle, TICKS_PER_SECOND, World};

/// The world before its first tick.
pub fn new_game(config: &Config) -> World {
    World {
        paddle: Paddle { x: config.width / 2.0 },
        ball: new_ball(config, 0),
        score: 0,
        misses: 0,
        turn: 0,
        mode: Mode::Playing,
    }
}

/// Ball number `turn`, as it appears: touching the top, and wholly between the sides.
pub fn new_ball(config: &Config, turn: u64) -> Ball {
    let fraction = config.spawns[(turn % config.spawns.len() as u64) as usize];
    let room = config.width - 2.0 * config.radius;
    Ball { x: config.radius + fraction * room, y: config.radius }
}

/// What the keys that are `held` now, and the `presses` since the last tick, ask of this tick.
pub fn controls(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let pressed = |key| presses.contains(&key);
    // A tap can begin and end between two ticks, and it still counts.
    let wanted = |key| held.contains(&key) || pressed(key);
    Controls {
        axis: i32::from(wanted(Key::Right)) - i32::from(wanted(Key::Left)),
        pause: pressed(Key::Pause),
        restart: pressed(Key::Restart),
        quit: pressed(Key::Quit),
    }
}

/// The mode machine. The order of these lines is the priority, and it is stated nowhere else.
pub fn action(mode: Mode, controls: Controls) -> Action {
    match mode {
        Mode::Quit => Action::Rest,
        _ if controls.quit => Action::Quit,
        _ if controls.restart => Action::Restart,
        Mode::Playing if controls.pause => Action::Pause,
        Mode::Paused if controls.pause => Action::Resume,
        Mode::Playing => Action::Advance,
        Mode::Paused | Mode::Over => Action::Rest,
    }
}

/// The world after one tick of play: the paddle moves, the ball falls, and perhaps it lands.
pub fn advance(config: &Config, world: World, axis: i32) -> World {
    let paddle = slid(config, world.paddle, axis);
    let ball = Ball { y: world.ball.y + config.ball_speed / TICKS_PER_SECOND, ..world.ball };
    let moved = World { paddle, ball, ..world };

    // "Has it reached that level?", not "is it touching?": a fast ball can skip the paddle in one
    // tick.
    let has_landed = ball.y + config.radius >= config.height - config.paddle_height;
    if has_landed { resolved(config, moved) } else { moved }
}

fn slid(config: &Config, paddle: Paddle, axis: i32) -> Paddle {
    let x = paddle.x + f64::from(axis) * config.paddle_speed / TICKS_PER_SECOND;
    let half = config.paddle_width / 2.0;
    // Not `clamp`, which panics if rounding makes the two bounds cross.
    Paddle { x: x.max(half).min(config.width - half) }
}

/// Counts the ball and replaces it in one step, so that no later tick can count it again.
fn resolved(config: &Config, world: World) -> World {
    let reach = config.paddle_width / 2.0 + config.radius;
    let is_caught = (world.ball.x - world.paddle.x).abs() <= reach;
    let score = world.score + u64::from(is_caught);
    let misses = world.misses + u64::from(!is_caught);
    let turn = world.turn + 1;
    let mode = if misses >= u64::from(config.lives) { Mode::Over } else { world.mode };
    World { ball: new_ball(config, turn), score, misses, turn, mode, ..world }
}

// `course new --from` leaves out the rest of this file.
pub use crate::rulebook::Rules;
