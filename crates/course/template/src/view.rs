//! How the game looks and sounds. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BACKGROUND, BLUE, DEEP_GREEN, GREEN, RED, TEXT};
use lesson_kit::view::{Canvas, Halt, Moment, Point, Shape, Sound, Status, View, centre, point};
use state_core::{Direction, Step};

use crate::{Crossing, Decision, Mode, State};

pub(crate) fn view() -> View<Crossing> {
    View::new("Crossing", "Get each frog over the road.")
        .drawn_by(draw)
        .with_status(status)
        .with_sounds(sounds)
        .with_best_score(|state| state.score.into())
        .with_labels(Direction::ALL.map(|way| (way, "hop")))
}

fn draw(&Moment { game, state, .. }: &Moment<Crossing>) -> Canvas {
    let board = game.config.board();
    let mut canvas = Canvas::grid(board);
    let Point { x: width, y: height } = canvas.size();
    for y in [0.5, height - 0.5] {
        let grass = DEEP_GREEN.mix(BACKGROUND, 0.5);
        canvas.shape(Shape::Block, point(width / 2.0, y), point(width, 1.0), grass);
    }
    canvas.label("Home", point(width / 2.0, 0.5), 0.5, TEXT);

    for cell in board.cells().filter(|&cell| game.has_car(cell, state.time)) {
        let colour = if cell.row % 2 == 0 { AMBER } else { BLUE };
        canvas.shape(Shape::Tile, centre(cell), point(0.94, 0.66), colour);
    }
    match state.mode {
        Mode::Playing => draw_frog(&mut canvas, centre(state.frog)),
        Mode::Over => canvas.stamp(Shape::Cross, centre(state.frog), 0.9, RED),
    }
    canvas
}

fn draw_frog(canvas: &mut Canvas, at: Point) {
    canvas.stamp(Shape::Disc, at, 0.72, GREEN);
    for side in [-0.2, 0.2] {
        canvas.stamp(Shape::Disc, at + point(side, -0.24), 0.28, TEXT);
        canvas.stamp(Shape::Disc, at + point(side, -0.27), 0.14, BACKGROUND);
    }
}

fn status(_: &Crossing, state: &State) -> Status {
    let halt = (state.mode == Mode::Over).then(|| Halt::Lost("A car got you.".to_owned()));
    Status { score: format!("Score {}", state.score), halt }
}

fn sounds(_: &Crossing, step: &Step<Crossing>) -> Vec<Sound> {
    match *step.decision {
        Decision::Hop(cell) if cell != step.before.frog => vec![Sound::Blip],
        Decision::Arrive => vec![Sound::Coin],
        Decision::Crash(_) => vec![Sound::Boom],
        _ => vec![],
    }
}
