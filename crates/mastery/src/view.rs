//! How Life looks. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BACKGROUND, GREEN, LINE};
use lesson_kit::view::{Canvas, CellKeys, MOST_SHAPES, Moment, Shape, Status, View, centre};
use state_core::Cell;

use crate::{Decision, Life, State, living};

pub(crate) fn view() -> View<Life> {
    View::new("Life", "A simulation: each generation is built separately from the old one.")
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
        .with_cell_keys(CellKeys {
            board: |game| game.config.board(),
            key: |cell| cell,
            drags: true,
        })
}

fn draw(&Moment { game, state, .. }: &Moment<Life>) -> Canvas {
    let board = game.config.board();
    let mut canvas = Canvas::board(board);
    canvas.dots(board, living(&state.cells), GREEN);
    // Over the dots, so that neighbours stay apart.
    canvas.lines_between_cells(board, 0.0, LINE);
    if !game.config.wrap {
        canvas.walls(true);
    }
    canvas
}

/// A ring on each cell that is about to come alive, and a cross on each that is about to die.
fn ghost(&Moment { game, state, .. }: &Moment<Life>, decision: &Decision, canvas: &mut Canvas) {
    let changing: Vec<Cell> = match decision {
        Decision::Toggle(cells) => cells.clone(),
        Decision::Advance(next) => {
            let births = living(next).into_iter().filter(|&cell| !state.is_alive(cell));
            let deaths =
                living(&state.cells).into_iter().filter(|&cell| next.get(cell) != Some(true));
            births.chain(deaths).collect()
        }
    };
    if changing.len() > MOST_SHAPES || canvas.has_tiny_cells() {
        return canvas.dots(game.config.board(), changing, AMBER);
    }
    for cell in changing {
        let (shape, colour) =
            if state.is_alive(cell) { (Shape::Cross, BACKGROUND) } else { (Shape::Ring, AMBER) };
        canvas.stamp(shape, centre(cell), 0.7, colour);
    }
}

fn status(_: &Life, state: &State) -> Status {
    Status {
        score: format!("Generation {}    Alive {}", state.generation, state.population),
        halt: None,
    }
}
