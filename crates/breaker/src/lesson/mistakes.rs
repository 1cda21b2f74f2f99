//! Three wrong rules that are easy to write.

use lesson_kit::Mistake;
use state_core::paddle::Slide;
use state_core::{Cell, CellSet};

use crate::{Breaker, Flight, Hit, Velocity, rules};

pub(super) fn all() -> Vec<Mistake<Breaker>> {
    vec![
        Mistake {
            name: "move-then-check",
            does: "Moves the ball and then asks what it hit, so it enters bricks and the ceiling.",
            tempting: "In the real world a ball arrives first and bounces afterwards.",
            swap: |mut game| {
                game.rules.fly = move_then_check;
                game
            },
        },
        Mistake {
            name: "no-second-look",
            does: "Bounces off one brick and moves on without asking, straight into another.",
            tempting: "The target was checked, and it is easy to miss that the bounce made a new one.",
            swap: |mut game| {
                game.rules.fly = no_second_look;
                game
            },
        },
        Mistake {
            name: "paddle-only-reflects",
            does: "Neither steers nor carries, so a served ball can never reach half of the bricks.",
            tempting: "A paddle looks like one more wall, and every state that it gives is legal.",
            swap: |mut game| {
                game.rules.off_paddle = only_reflect;
                game
            },
        },
    ]
}

fn move_then_check(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    Flight { ball: ball + velocity, ..rules::fly(ball, velocity, bricks, bottom) }
}

fn no_second_look(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let bounced = rules::fly(ball, velocity, bricks, bottom);
    Flight { ball: ball + bounced.velocity, ..bounced }
}

fn only_reflect(ball: Cell, velocity: Velocity, slide: Slide, _width: i32) -> Option<Flight> {
    let is_on_paddle = (ball + velocity).column.abs_diff(slide.to) <= 1;
    let velocity = Velocity { down: -1, ..velocity };
    is_on_paddle.then_some(Flight { ball, velocity, hit: Hit::Paddle })
}
