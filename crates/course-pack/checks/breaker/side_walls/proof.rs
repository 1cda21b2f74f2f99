use breaker::Velocity;
use state_core::{Board, Cell};

use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(off_side_walls)
        .breaks("The right wall turns the ball", with!(off_side_walls = one_column_late))
        .breaks("leaving a wall continues", with!(off_side_walls = asks_where_it_is))
        .breaks("never change `down`", with!(off_side_walls = turns_right_round))
        .breaks("may enter the outer columns", with!(off_side_walls = keeps_out_of_column_0))
        .breaks("The left wall turns", with!(off_side_walls = forgets_the_left_wall))
        .breaks("Away from the walls", with!(off_side_walls = turns_at_the_ceiling))
        .breaks("The right wall turns", with!(off_side_walls = knows_the_default_width))
        .breaks(
            "any size",
            with!(off_side_walls = |ball, velocity, _| wall_by_wall(ball, velocity, 7)),
        )
        .breaks_unseen("any size", with!(off_side_walls = counts_columns_in_a_byte))
        .showing("width = 2048")
        .right(with!(off_side_walls = wall_by_wall))
        .done();
}

fn one_column_late(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    let next = ball.column + velocity.across;
    if next < 0 || next > width { Velocity::new(-velocity.across, velocity.down) } else { velocity }
}

fn asks_where_it_is(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    let is_at_a_wall = ball.column == 0 || ball.column == width - 1;
    if is_at_a_wall { Velocity::new(-velocity.across, velocity.down) } else { velocity }
}

fn wall_by_wall(ball: Cell, mut velocity: Velocity, width: i32) -> Velocity {
    if ball.column == 0 && velocity.across == -1 {
        velocity.across = 1;
    } else if ball.column == width - 1 && velocity.across == 1 {
        velocity.across = -1;
    }
    velocity
}

/// Turns sideways if `hits`, and then multiplies `down` by `and_down`.
fn turned(velocity: Velocity, hits: bool, and_down: i32) -> Velocity {
    if hits { Velocity::new(-velocity.across, and_down * velocity.down) } else { velocity }
}

fn turns_right_round(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    turned(velocity, !(0..width).contains(&(ball + velocity).column), -1)
}

fn keeps_out_of_column_0(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    turned(velocity, !(1..width).contains(&(ball + velocity).column), 1)
}

fn forgets_the_left_wall(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    turned(velocity, (ball + velocity).column >= width, 1)
}

fn turns_at_the_ceiling(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    turned(velocity, !Board::new(width, 99).contains(ball + velocity), 1)
}

fn knows_the_default_width(ball: Cell, velocity: Velocity, _: i32) -> Velocity {
    wall_by_wall(ball, velocity, 10)
}

fn counts_columns_in_a_byte(ball: Cell, velocity: Velocity, width: i32) -> Velocity {
    turned(velocity, (ball + velocity).column as u8 >= width as u8, 1)
}
