use catch::{Ball, Config, Mode, Paddle, World, new_ball, rules};

use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(advance)
        .breaks("replaced by the next one", mistake("ball-counted-twice"))
        .breaks("too fast to land", with!(advance = only_while_overlapping))
        .breaks("from its new place", with!(advance = judges_the_old_paddle))
        .breaks("any numbers", with!(advance = with_three_lives))
        .showing("The shortest game")
        .breaks("follows the axis", with!(advance = goes_the_wrong_way))
        .breaks("falls straight down", with!(advance = falls_at_the_paddles_speed))
        .breaks("past the paddle's top", with!(advance = lands_on_the_floor))
        .breaks("The last miss ends", with!(advance = has_a_spare_life))
        .breaks("replaced by the next one", with!(advance = serves_the_same_ball))
        .breaks("starts the next turn", with!(advance = counts_only_catches))
        .breaks("moves as usual", with!(advance = drops_the_paddles_move))
        .breaks("touching an end", with!(advance = catches_by_the_centre))
        .breaks("all the way to a side", with!(advance = refuses_a_part_step))
        .breaks("adds to `misses` alone", with!(advance = catches_all_on_the_left))
        .breaks_unseen("adds to `score` alone", with!(advance = misses_a_fast_ball))
        .breaks_unseen("wider than the paddle", with!(advance = catches_by_the_balls_sides))
        .breaks_unseen("any numbers", with!(advance = moves_at_least_a_unit))
        .breaks_unseen("any numbers", with!(advance = counts_lives_with_a_sign))
        .right(with!(advance = by_edges_and_seconds))
        .breaks_unseen("and no further", with!(advance = reaches_a_little_further))
        .breaks_unseen("Nothing is counted", with!(advance = lands_a_little_early))
        .done();
}

fn only_while_overlapping(config: &Config, world: World, axis: i32) -> World {
    let ball = Ball { y: world.ball.y + config.ball_speed / 60.0, ..world.ball };
    let next = rules::advance(config, world, axis);
    let is_past = ball.y - config.radius > config.height;
    if is_past { World { paddle: next.paddle, ball, ..world } } else { next }
}

fn judges_the_old_paddle(config: &Config, world: World, axis: i32) -> World {
    World { paddle: rules::advance(config, world, axis).paddle, ..rules::advance(config, world, 0) }
}

fn with_three_lives(config: &Config, world: World, axis: i32) -> World {
    rules::advance(&Config { lives: 3, ..config.clone() }, world, axis)
}

/// Its sums come in another order, so they may round another way.
fn by_edges_and_seconds(config: &Config, mut world: World, axis: i32) -> World {
    let (seconds, half) = (1.0 / 60.0, 0.5 * config.paddle_width);
    let left = world.paddle.x - half + seconds * config.paddle_speed * f64::from(axis);
    let left = left.clamp(0.0, config.width - config.paddle_width);
    world.paddle = Paddle { x: left + half };
    world.ball.y += seconds * config.ball_speed;
    if world.ball.y < config.height - config.radius - config.paddle_height {
        return world;
    }
    let right = left + config.paddle_width;
    if world.ball.x + config.radius < left || world.ball.x - config.radius > right {
        world.misses += 1;
    } else {
        world.score += 1;
    }
    world.turn = world.score + world.misses;
    world.ball = new_ball(config, world.turn);
    if world.misses == u64::from(config.lives) {
        world.mode = Mode::Over;
    }
    world
}

/// The correct tick, with one change if a ball lands.
fn on_landing(config: &Config, world: World, axis: i32, change: impl FnOnce(&mut World)) -> World {
    let mut next = rules::advance(config, world, axis);
    if next.turn != world.turn {
        change(&mut next);
    }
    next
}

fn catches_by_the_centre(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| {
        if (world.ball.x - next.paddle.x).abs() > config.paddle_width / 2.0 {
            (next.score, next.misses) = (world.score, world.misses + 1);
        }
    })
}

fn refuses_a_part_step(config: &Config, world: World, axis: i32) -> World {
    let (x, half) =
        (world.paddle.x + f64::from(axis) * config.paddle_speed / 60.0, config.paddle_width / 2.0);
    rules::advance(config, world, if x < half || x > config.width - half { 0 } else { axis })
}

fn goes_the_wrong_way(config: &Config, world: World, axis: i32) -> World {
    rules::advance(config, world, -axis)
}

fn falls_at_the_paddles_speed(config: &Config, world: World, axis: i32) -> World {
    rules::advance(&Config { ball_speed: config.paddle_speed, ..config.clone() }, world, axis)
}

fn lands_on_the_floor(config: &Config, world: World, axis: i32) -> World {
    rules::advance(&Config { paddle_height: 0.0, ..config.clone() }, world, axis)
}

fn has_a_spare_life(config: &Config, world: World, axis: i32) -> World {
    rules::advance(&Config { lives: config.lives + 1, ..config.clone() }, world, axis)
}

fn serves_the_same_ball(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| next.ball = new_ball(config, world.turn))
}

fn counts_only_catches(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| next.turn = next.score)
}

fn drops_the_paddles_move(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| next.paddle = world.paddle)
}

fn catches_all_on_the_left(config: &Config, world: World, axis: i32) -> World {
    let x = world.ball.x.max(world.paddle.x);
    let moved = rules::advance(config, World { ball: Ball { x, ..world.ball }, ..world }, axis);
    on_landing(config, world, axis, |next| *next = moved)
}

fn misses_a_fast_ball(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| {
        if world.ball.y + config.ball_speed / 60.0 > config.height + 20.0 {
            (next.score, next.misses) = (world.score, world.misses + 1);
        }
    })
}

/// It asks whether the ball's left side, its middle or its right side is over the paddle.
fn catches_by_the_balls_sides(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| {
        let is_over = |side: f64| {
            (world.ball.x + side * config.radius - next.paddle.x).abs() <= config.paddle_width / 2.0
        };
        if next.score > world.score && ![-1.0, 0.0, 1.0].into_iter().any(is_over) {
            (next.score, next.misses) = (world.score, world.misses + 1);
        }
    })
}

fn moves_at_least_a_unit(config: &Config, world: World, axis: i32) -> World {
    let ball_speed = config.ball_speed.max(60.0);
    rules::advance(&Config { ball_speed, ..config.clone() }, world, axis)
}

fn counts_lives_with_a_sign(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| {
        if next.misses as i32 >= config.lives as i32 {
            next.mode = Mode::Over;
        }
    })
}

fn reaches_a_little_further(config: &Config, world: World, axis: i32) -> World {
    on_landing(config, world, axis, |next| {
        let reach = config.paddle_width / 2.0 + config.radius + 0.001;
        if (world.ball.x - next.paddle.x).abs() <= reach {
            (next.score, next.misses, next.mode) = (world.score + 1, world.misses, world.mode);
        }
    })
}

fn lands_a_little_early(config: &Config, world: World, axis: i32) -> World {
    rules::advance(&Config { height: config.height - 0.001, ..config.clone() }, world, axis)
}
