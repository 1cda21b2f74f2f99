//! Catch: make the world that follows one tick of play.

use catch::{Ball, Config, Mode, Paddle, TICKS_PER_SECOND, World, new_ball};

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
