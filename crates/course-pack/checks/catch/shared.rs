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

pub(super) fn contrast(expected: &World, actual: &World) -> String {
    format!("expected  {}\nyours     {}", in_a_line(*expected), in_a_line(*actual))
}

pub(super) fn in_a_line(World { paddle, ball, score, misses, turn, mode }: World) -> String {
    let [paddle, x, y] = [paddle.x, ball.x, ball.y].map(|it| (it * 1e6).round() / 1e6);
    format!(
        "paddle {paddle}, ball ({x}, {y}), score {score}, misses {misses}, turn {turn}, {mode:?}"
    )
}
