use catch::{Ball, Config, Mode, Paddle, World, rules};

use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(new_game)
        .breaks(
            "in the middle of the board",
            with!(new_game = |_| rules::new_game(&Config::default())),
        )
        .breaks("in the middle of the board", with!(new_game = in_whole_pixels))
        .breaks("touches the left side", with!(new_game = forgets_the_radius))
        .breaks("in the middle of the board", with!(new_game = places_the_paddles_end))
        .breaks("touches the top", with!(new_game = |it| but(it, |world| world.ball.y = 0.0)))
        .breaks("touches the right side", with!(new_game = takes_off_one_radius))
        .breaks("In between", with!(new_game = clamps_the_ball))
        .breaks("`turn` are 0", with!(new_game = |it| but(it, |world| world.turn = 1)))
        .breaks("The game is playing", with!(new_game = starts_paused))
        .breaks_unseen("touches the right side", with!(new_game = needs_a_unit_of_room))
        .showing("radius 45")
        .right(with!(new_game = between_two_ends))
        .breaks_unseen("in the middle of the board", with!(new_game = in_thousandths))
        .done();
}

/// The correct world, with one change.
fn but(config: &Config, change: impl FnOnce(&mut World)) -> World {
    let mut world = rules::new_game(config);
    change(&mut world);
    world
}

fn between_two_ends(config: &Config) -> World {
    let (left, right, along) = (config.radius, config.width - config.radius, config.spawns[0]);
    let ball = Ball { x: left * (1.0 - along) + right * along, y: config.radius };
    let paddle = Paddle { x: 0.5 * config.width };
    World { paddle, ball, score: 0, misses: 0, turn: 0, mode: Mode::Playing }
}

fn in_whole_pixels(config: &Config) -> World {
    but(config, |world| world.paddle.x = world.paddle.x.floor())
}

fn forgets_the_radius(config: &Config) -> World {
    but(config, |world| world.ball.x = config.spawns[0] * config.width)
}

fn places_the_paddles_end(config: &Config) -> World {
    but(config, |world| world.paddle.x -= config.paddle_width / 2.0)
}

fn takes_off_one_radius(config: &Config) -> World {
    but(config, |world| {
        world.ball.x = config.radius + config.spawns[0] * (config.width - config.radius);
    })
}

fn clamps_the_ball(config: &Config) -> World {
    but(config, |world| {
        world.ball.x =
            (config.spawns[0] * config.width).clamp(config.radius, config.width - config.radius);
    })
}

fn starts_paused(config: &Config) -> World {
    but(config, |world| world.mode = Mode::Paused)
}

fn needs_a_unit_of_room(config: &Config) -> World {
    let room = (config.width - 2.0 * config.radius).max(1.0);
    but(config, |world| world.ball.x = config.radius + config.spawns[0] * room)
}

fn in_thousandths(config: &Config) -> World {
    but(config, |world| world.paddle.x = (world.paddle.x * 1000.0).round() / 1000.0)
}
