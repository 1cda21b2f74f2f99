use breaker::{Flight, Hit, Velocity, rules};
use state_core::Cell;
use state_core::paddle::Slide;

use crate::proving::{mistake, proof_of, with};

/// Makes a swap whose hits are correct, but for one change.
macro_rules! but {
    ($change:expr) => {
        with!(
            off_paddle = |ball, velocity, slide, width| {
                let change: fn(&mut Flight, Cell, Velocity, Slide) = $change;
                let mut flight = rules::off_paddle(ball, velocity, slide, width)?;
                change(&mut flight, ball, velocity, slide);
                Some(flight)
            }
        )
    };
}

#[test]
fn the_check_is_sound() {
    proof_of!(off_paddle)
        .breaks("The centre sends the ball straight up", mistake("paddle-only-reflects"))
        .breaks("hits or misses from its new place", with!(off_paddle = judges_the_old_paddle))
        .breaks(
            "carried off the board",
            but!(|it, ball, _, slide| it.ball = ball.offset(slide.to - slide.from, 0)),
        )
        .breaks("keeps its row", but!(|it, _, _, _| it.ball.row += 1))
        .breaks("keeps its row", but!(|it, _, _, _| it.ball.row -= 1))
        .breaks("leaves upward", but!(|it, _, _, _| it.velocity.down = 1))
        .breaks_unseen("is `Hit::Paddle`", but!(|it, _, _, _| it.hit = Hit::Nothing))
        .breaks("in its own column", but!(|it, _, way, _| it.ball.column += way.across))
        .breaks("carries the ball", but!(|it, ball, _, _| it.ball = ball))
        .breaks(
            "steers from its new place",
            but!(|it, ball, way, slide| it.velocity.across = (ball + way).column - slide.from),
        )
        .breaks("each end sends it to that side", but!(|it, _, _, _| it.velocity.across *= -1))
        .breaks("three cells is a hit", with!(off_paddle = judges_the_ball_not_the_target))
        .breaks_unseen("any size", but!(|it, _, _, _| it.ball.column = it.ball.column.min(255)))
        .showing("width = 2048")
        .right(with!(off_paddle = with_a_match))
        .done();
}

fn judges_the_old_paddle(
    ball: Cell,
    velocity: Velocity,
    slide: Slide,
    width: i32,
) -> Option<Flight> {
    rules::off_paddle(ball, velocity, Slide { to: slide.from, ..slide }, width)
}

fn with_a_match(ball: Cell, velocity: Velocity, slide: Slide, width: i32) -> Option<Flight> {
    let carried = ball.offset(slide.to - slide.from, 0);
    let ball_after = if carried.column < 0 || carried.column == width { ball } else { carried };
    match ball.column + velocity.across - slide.to {
        across @ -1..=1 => Some(Flight {
            ball: ball_after,
            velocity: Velocity { across, down: -1 },
            hit: Hit::Paddle,
        }),
        _ => None,
    }
}

fn judges_the_ball_not_the_target(
    ball: Cell,
    _: Velocity,
    slide: Slide,
    width: i32,
) -> Option<Flight> {
    rules::off_paddle(ball, Velocity::new(0, 1), slide, width)
}
