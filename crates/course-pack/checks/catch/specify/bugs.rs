//! The eight bugs. Each has a replay of the same name, which ends on a tick that shows it.

use catch::{Action, Ball, Catch, Config, Controls, Mode, Paddle, TICKS_PER_SECOND, World, rules};
use lesson_kit::{Mistake, Swap};

/// The bugs that a student's laws must catch.
pub fn planted() -> Vec<Mistake<Catch>> {
    let bug = |name, does, swap: Swap<Catch>| Mistake { name, does, tempting: "", swap };
    vec![
        bug("miss-not-counted", "A missed ball is replaced, but `misses` stays.", |game| {
            advancing_by(game, |config, world, axis| World {
                misses: world.misses,
                mode: world.mode,
                ..rules::advance(config, world, axis)
            })
        }),
        bug("paddle-in-the-wall", "The paddle goes on until its centre is at the side.", |game| {
            advancing_by(game, paddle_in_the_wall)
        }),
        bug("one-life-too-many", "Play goes on after the last miss.", |game| {
            advancing_by(game, |config, world, axis| {
                rules::advance(&Config { lives: config.lives + 1, ..config.clone() }, world, axis)
            })
        }),
        bug("double-speed", "The paddle moves to the left twice as fast.", |game| {
            advancing_by(game, |config, world, axis| {
                rules::advance(config, world, if axis < 0 { -2 } else { axis })
            })
        }),
        bug(
            "caught-ball-stays",
            "A caught ball is counted, and not replaced on that tick.",
            |game| advancing_by(game, caught_ball_stays),
        ),
        bug("narrow-paddle", "A ball that only touches an end of the paddle is a miss.", |game| {
            advancing_by(game, narrow_paddle)
        }),
        bug("falls-while-paused", "The ball falls while the game is paused.", |game| {
            choosing_by(game, |mode, controls| match rules::action(mode, controls) {
                Action::Rest if mode == Mode::Paused => Action::Advance,
                action => action,
            })
        }),
        bug("restart-after-quit", "`restart` begins a new game even after a quit.", |game| {
            choosing_by(game, |mode, controls| match mode {
                Mode::Quit if controls.restart => Action::Restart,
                _ => rules::action(mode, controls),
            })
        }),
    ]
}

fn advancing_by(mut game: Catch, advance: fn(&Config, World, i32) -> World) -> Catch {
    game.rules.advance = advance;
    game
}

fn choosing_by(mut game: Catch, action: fn(Mode, Controls) -> Action) -> Catch {
    game.rules.action = action;
    game
}

fn paddle_in_the_wall(config: &Config, world: World, axis: i32) -> World {
    let x = world.paddle.x + f64::from(axis) * config.paddle_speed / TICKS_PER_SECOND;
    World {
        paddle: Paddle { x: x.clamp(0.0, config.width) },
        ..rules::advance(config, world, axis)
    }
}

fn caught_ball_stays(config: &Config, world: World, axis: i32) -> World {
    let next = rules::advance(config, world, axis);
    let fallen = Ball { y: world.ball.y + config.ball_speed / TICKS_PER_SECOND, ..world.ball };
    let stays = next.score > world.score && fallen.y + config.radius < config.height;
    if stays { World { ball: fallen, ..next } } else { next }
}

fn narrow_paddle(config: &Config, world: World, axis: i32) -> World {
    let next = rules::advance(config, world, axis);
    let is_at_an_end = (world.ball.x - next.paddle.x).abs() > config.paddle_width / 2.0;
    if next.score == world.score || !is_at_an_end {
        return next;
    }
    let misses = world.misses + 1;
    let mode = if misses >= u64::from(config.lives) { Mode::Over } else { world.mode };
    World { score: world.score, misses, mode, ..next }
}
