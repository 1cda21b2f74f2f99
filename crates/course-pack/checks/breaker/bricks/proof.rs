use breaker::{Flight, Hit, Velocity, rules};
use state_core::{Cell, CellSet};

use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(fly)
        .breaks("moves to its new target", mistake("move-then-check"))
        .breaks("A bounce towards a brick waits", mistake("no-second-look"))
        .breaks("towards the bottom row waits", with!(fly = forgets_the_bottom))
        .breaks("moves to its new target", with!(fly = keeps_a_row_clear))
        .breaks("any size", with!(fly = knows_the_bottom))
        .breaks("waits has its new velocity", with!(fly = waits_with_the_old_velocity))
        .breaks("is `Hit::Brick(target)`", with!(fly = hits_the_second_brick))
        .breaks("passes a brick", with!(fly = hits_what_is_above))
        .breaks("Many bricks cost", with!(fly = copies_the_set))
        .showing("16 is plenty")
        .breaks_unseen("Many bricks cost", with!(fly = clones_the_set))
        .showing("cloned the set")
        .breaks_unseen("Many bricks cost", with!(fly = walks_uncounted))
        .showing("never asked the set")
        .breaks_unseen("Many bricks cost", with!(fly = lists_the_bricks))
        .showing("copied or rebuilt")
        .breaks_unseen("Many bricks cost", with!(fly = clones_at_the_ceiling))
        .breaks_unseen("Many bricks cost", with!(fly = walks_on_the_second_look))
        .breaks_unseen("any size", with!(fly = knows_the_most_columns))
        .showing("bottom = 2047")
        .right(with!(fly = asks_only_where_bricks_can_be))
        .right(with!(fly = with_a_closure))
        .done();
}

fn forgets_the_bottom(ball: Cell, velocity: Velocity, bricks: &CellSet, _: i32) -> Flight {
    rules::fly(ball, velocity, bricks, i32::MAX)
}

fn copies_the_set(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    rules::fly(ball, velocity, &bricks.iter().copied().collect(), bottom)
}

fn clones_the_set(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    rules::fly(ball, velocity, &bricks.clone(), bottom)
}

fn walks_uncounted(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let is_brick = |at: Cell| bricks.iter().any(|it| (it.column, it.row) == (at.column, at.row));
    look_twice(ball, velocity, is_brick, bottom)
}

fn with_a_closure(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    look_twice(ball, velocity, |at| bricks.contains(&at), bottom)
}

fn look_twice(
    ball: Cell,
    velocity: Velocity,
    is_brick: impl Fn(Cell) -> bool,
    bottom: i32,
) -> Flight {
    let mut flight = Flight { ball, velocity, hit: Hit::Nothing };
    if is_brick(ball + velocity) {
        flight.hit = Hit::Brick(ball + velocity);
    } else if (ball + velocity).row == -1 {
        flight.hit = Hit::Ceiling;
    }
    if flight.hit != Hit::Nothing {
        flight.velocity.down *= -1;
    }
    let next = ball + flight.velocity;
    if !(is_brick(next) || next.row == -1 || next.row == bottom) {
        flight.ball = next;
    }
    flight
}

fn waits_with_the_old_velocity(
    ball: Cell,
    velocity: Velocity,
    bricks: &CellSet,
    bottom: i32,
) -> Flight {
    let flight = rules::fly(ball, velocity, bricks, bottom);
    if flight.ball == ball { Flight { velocity, ..flight } } else { flight }
}

fn hits_the_second_brick(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let flight = rules::fly(ball, velocity, bricks, bottom);
    let second = ball + flight.velocity;
    let hits_two = matches!(flight.hit, Hit::Brick(_)) && bricks.contains(&second);
    if hits_two { Flight { hit: Hit::Brick(second), ..flight } } else { flight }
}

fn hits_what_is_above(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let is_brick =
        |at: Cell| bricks.contains(&at) || bricks.contains(&Cell::new(ball.column, at.row));
    look_twice(ball, velocity, is_brick, bottom)
}

fn lists_the_bricks(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let list: Vec<&Cell> = bricks.iter().collect();
    look_twice(ball, velocity, |at| !list.is_empty() && bricks.contains(&at), bottom)
}

fn clones_at_the_ceiling(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    let fly = if (ball + velocity).row < 0 { clones_the_set } else { rules::fly };
    fly(ball, velocity, bricks, bottom)
}

fn walks_on_the_second_look(
    ball: Cell,
    velocity: Velocity,
    bricks: &CellSet,
    bottom: i32,
) -> Flight {
    let target = ball + velocity;
    if target.row >= 0 && !bricks.contains(&target) {
        return Flight { ball: target, velocity, hit: Hit::Nothing };
    }
    walks_uncounted(ball, velocity, bricks, bottom)
}

fn keeps_a_row_clear(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    rules::fly(ball, velocity, bricks, bottom - 1)
}

fn knows_the_bottom(ball: Cell, velocity: Velocity, bricks: &CellSet, _: i32) -> Flight {
    rules::fly(ball, velocity, bricks, 5)
}

fn asks_only_where_bricks_can_be(
    ball: Cell,
    velocity: Velocity,
    bricks: &CellSet,
    bottom: i32,
) -> Flight {
    look_twice(
        ball,
        velocity,
        |at| (0..bottom - 1).contains(&at.row) && bricks.contains(&at),
        bottom,
    )
}

fn knows_the_most_columns(ball: Cell, velocity: Velocity, bricks: &CellSet, bottom: i32) -> Flight {
    look_twice(ball, velocity, |at| at.column < 100 && bricks.contains(&at), bottom)
}
