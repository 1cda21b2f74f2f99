//! How Breaker looks and sounds. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BLUE, GREEN, RED, TEXT, VIOLET};
use lesson_kit::view::{
    Canvas, Colour, Halt, MOST_SHAPES, Moment, Shape, Sound, Status, View, centre, hearts, point,
};
use state_core::paddle::Side;
use state_core::{Cell, Step};

use crate::{Breaker, Decision, Hit, Mode, State};

const ROW_COLOURS: [Colour; 5] = [VIOLET, RED, AMBER, GREEN, BLUE];
const BALL: f32 = 0.6;
const PADDLE_THICKNESS: f32 = 0.44;

pub(crate) fn view() -> View<Breaker> {
    View::new("Breaker", "Decide, then change: where would the ball go, and what is there?")
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
        .with_sounds(sounds)
        .with_best_score(|state| state.score)
        .with_labels([(Side::Left, "steer"), (Side::Right, "steer")])
}

fn draw(&Moment { game, state, .. }: &Moment<Breaker>) -> Canvas {
    let mut canvas = Canvas::grid(game.config.board());
    canvas.walls(false);
    canvas.make_room_for(state.ball);
    if state.bricks.len() > MOST_SHAPES || canvas.has_tiny_cells() {
        canvas.dots(game.config.board(), state.bricks.iter().copied(), RED);
    } else {
        for &brick in &state.bricks {
            let colour = ROW_COLOURS[brick.row.unsigned_abs() as usize % ROW_COLOURS.len()];
            canvas.shape(Shape::Tile, centre(brick), point(0.92, 0.8), colour);
        }
    }

    let size = canvas.visible_size();
    for (age, &cell) in state.trail.iter().enumerate().take(MOST_SHAPES) {
        let youth = 0.76f32.powi(age as i32 + 1);
        canvas.stamp(Shape::Disc, centre(cell), BALL * size * youth, TEXT.with_alpha(0.3 * youth));
    }
    draw_paddle(&mut canvas, game, state.paddle);
    canvas.stamp(Shape::Disc, centre(state.ball), BALL * size, TEXT);
    canvas
}

/// An end that sticks out past the wall is left off.
fn draw_paddle(canvas: &mut Canvas, game: &Breaker, column: i32) {
    let thickness = PADDLE_THICKNESS * canvas.visible_size();
    let middle = centre(Cell::new(column, game.config.height - 1)) - point(0.0, 0.2);
    let end = |side: f32| {
        let x = (middle.x + side * 1.5).clamp(0.0, canvas.size().x);
        point(x - side * (PADDLE_THICKNESS / 2.0 + 0.04), middle.y)
    };
    canvas.line(end(-1.0), end(1.0), thickness, BLUE);
}

fn ghost(moment: &Moment<Breaker>, decision: &Decision, canvas: &mut Canvas) {
    let Decision::Move { paddle, flight } = *decision else { return };
    let size = canvas.visible_size();
    if paddle != moment.state.paddle {
        let at = centre(Cell::new(paddle, moment.game.config.height - 1)) + point(0.0, 0.25);
        canvas.line(at - point(1.3, 0.0), at + point(1.3, 0.0), 0.1 * size, AMBER);
    }
    match flight.hit {
        Hit::Brick(cell) => canvas.stamp(Shape::Cross, centre(cell), 0.6 * size, TEXT),
        Hit::Floor(cell) => canvas.stamp(Shape::Cross, centre(cell), 0.7 * size, RED),
        Hit::Nothing | Hit::Ceiling | Hit::Paddle => {}
    }
    canvas.stamp(Shape::Ring, centre(flight.ball), 0.8 * size, AMBER);
}

fn status(_: &Breaker, state: &State) -> Status {
    let halt = match state.mode {
        Mode::Playing => None,
        Mode::Over => Some(Halt::Lost("Game over.".to_owned())),
        Mode::Won => Some(Halt::Won("You broke every brick!".to_owned())),
    };
    Status { score: format!("Score {}    {}", state.score, hearts(state.lives.into())), halt }
}

fn sounds(_: &Breaker, step: &Step<Breaker>) -> Vec<Sound> {
    let Decision::Move { flight, .. } = step.decision else { return vec![] };
    match (step.after.mode, flight.hit) {
        (Mode::Won, _) => vec![Sound::Win],
        (Mode::Over, _) => vec![Sound::Lose],
        (_, Hit::Brick(_)) => vec![Sound::Coin],
        (_, Hit::Paddle | Hit::Ceiling) => vec![Sound::Blip],
        (_, Hit::Floor(_)) => vec![Sound::Boom],
        (_, Hit::Nothing) => vec![],
    }
}
