//! What the checks of `catch` share.

use catch::{Config, World};
use lesson_kit::exercise::Kind;

pub(super) const LIBRARY: &[&str] = &[include_str!("../../../catch/src/rules.rs")];
pub(super) const SHORTCUTS: &[&str] =
    &["catch::rules", "catch::Catch", "catch::lesson", "course_pack"];
pub(super) const RULE: Kind = Kind::Rule { game: "catch::Catch" };

/// A length that equals any other within a millionth, since right answers round differently.
pub(super) struct Near(pub(super) f64);

impl PartialEq for Near {
    fn eq(&self, other: &Self) -> bool {
        (self.0 - other.0).abs() <= 1e-6
    }
}

/// A config that has no number in common with the default one.
pub(super) fn unusual() -> Config {
    Config {
        width: 201.0,
        height: 150.0,
        paddle_width: 35.0,
        paddle_height: 7.0,
        radius: 5.0,
        paddle_speed: 200.0,
        ball_speed: 170.0,
        lives: 5,
        spawns: vec![0.25, 1.0, 0.0],
    }
}

/// The ends of what `Config::validate` allows.
pub(super) fn extremes() -> [Config; 7] {
    let usual = Config::default;
    let scaled = |by: f64| Config {
        width: 480.0 * by,
        height: 320.0 * by,
        paddle_width: 90.0 * by,
        paddle_height: 12.0 * by,
        radius: 9.0 * by,
        paddle_speed: 3000.0 * by,
        ball_speed: 1200.0 * by,
        ..usual()
    };
    [
        // The ball is far wider than the paddle, and then as wide as the board.
        Config { paddle_width: 4.0, radius: 100.0, ..usual() },
        Config { width: 90.0, paddle_width: 2.0, radius: 45.0, spawns: vec![1.0], ..usual() },
        // The paddle has no room to move, and then crosses the board in one tick.
        Config { paddle_width: 480.0, lives: 1, ..usual() },
        Config { paddle_speed: 60_000.0, ball_speed: 60_000.0, lives: u32::MAX, ..usual() },
        // The ball has almost no way to fall, and each tick moves less than one unit.
        Config { paddle_height: 301.875, paddle_speed: 7.5, ball_speed: 1.875, ..usual() },
        // No length is a round decimal, so any rounding shows.
        scaled(1.0 / 1024.0),
        scaled(1000.0),
    ]
}

/// Every setting, in three lines.
pub(super) fn in_words(config: &Config) -> String {
    let Config { width, height, paddle_width, paddle_height, radius, .. } = config;
    let Config { paddle_speed, ball_speed, lives, spawns, .. } = config;
    format!(
        "board {width} by {height}, paddle {paddle_width} by {paddle_height}, radius {radius}\n\
         paddle_speed {paddle_speed}, ball_speed {ball_speed}\nlives {lives}, spawns {spawns:?}"
    )
}

pub(super) fn contrast(expected: &World, actual: &World) -> String {
    format!("expected  {}\nyours     {}", in_a_line(*expected), in_a_line(*actual))
}

pub(super) fn in_a_line(World { paddle, ball, score, misses, turn, mode }: World) -> String {
    let [paddle, x, y] = [paddle.x, ball.x, ball.y].map(|it| (it * 1e6).round() / 1e6);
    format!(
        "paddle {paddle}, ball ({x}, {y}), score {score}, misses {misses}, turn {turn}, {mode:?}"
    )
}
