//! How tic-tac-toe looks and sounds. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BLUE, DIM, RED, TEXT, WALL};
use lesson_kit::view::{
    Canvas, CellKeys, Colour, Halt, Keycap, MOST_SHAPES, Moment, Point, Shape, Sound, Status, View,
    centre, point,
};
use state_core::{Board, Cell, Step};

use crate::{Decision, Key, Line, Mode, Play, Player, State, TicTacToe};

const MARK: f32 = 0.62;
/// On a larger board the counters would be too small to read.
const LARGEST_WITH_COUNTERS: usize = 32;

pub(crate) fn view() -> View<TicTacToe> {
    let key = |cell: Cell| Key::Mark { row: cell.row as usize, column: cell.column as usize };
    View::new("Tic-tac-toe", "State that changes on a move, and counters that replace a scan.")
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
        .with_sounds(sounds)
        .with_cell_keys(CellKeys { board, key, drags: false })
        .with_bindings([(Keycap::Char('u'), Key::Undo)])
        .with_labels([(Key::Undo, "undo")])
        .turn_based()
}

fn board(game: &TicTacToe) -> Board {
    Board::new(game.config.size as i32, game.config.size as i32)
}

fn cell((row, column): (usize, usize)) -> Cell {
    Cell::new(column as i32, row as i32)
}

fn cell_of(play: &Play) -> Cell {
    cell((play.row, play.column))
}

fn look(player: Player) -> (&'static str, Shape, Colour) {
    match player {
        Player::X => ("x", Shape::Cross, BLUE),
        Player::O => ("o", Shape::Ring, AMBER),
    }
}

fn draw(&Moment { game, state, .. }: &Moment<TicTacToe>) -> Canvas {
    let size = game.config.size;
    let text_height = (size as f32 / 22.0).clamp(0.15, 0.42);
    let mut canvas = Canvas::floor(point(size as f32, size as f32), 3.0 * text_height);
    canvas.top_left.y = 0.0; // no line ends at the top
    canvas.lines_between_cells(board(game), 0.02, WALL);

    for play in &state.plays {
        let (_, shape, colour) = look(play.player);
        if state.plays.len() > MOST_SHAPES {
            canvas.dots(board(game), [cell_of(play)], colour);
        } else {
            canvas.stamp(shape, centre(cell_of(play)), MARK * canvas.visible_size(), colour);
        }
    }
    for (start, end) in state.lines.iter().filter_map(|&line| ends(line, size)) {
        let way = if size == 1 { point(1.0, 0.0) } else { (end - start) / start.distance(end) };
        let beyond = way * 0.38;
        canvas.line(start - beyond, end + beyond, 0.045 * canvas.visible_size(), TEXT);
    }
    if size <= LARGEST_WITH_COUNTERS {
        Line::all(size).for_each(|line| draw_counters(&mut canvas, state, line, text_height));
    }
    canvas
}

/// The middles of a line's first and last cells.
fn ends(line: Line, size: usize) -> Option<(Point, Point)> {
    Some((centre(cell(line.cells(size).next()?)), centre(cell(line.cells(size).next_back()?))))
}

/// What the tracker has counted for a line, just beyond its end.
fn draw_counters(canvas: &mut Canvas, state: &State, line: Line, height: f32) {
    let (near, far) = (-1.5 * height, canvas.size().x + 1.5 * height);
    let at = match line {
        Line::Row(row) => point(far, row as f32 + 0.5),
        Line::Column(column) => point(column as f32 + 0.5, far),
        Line::Diagonal => point(far, far),
        Line::AntiDiagonal => point(near, far),
    };
    for (player, offset) in [(Player::X, -0.52), (Player::O, 0.52)] {
        let ((name, _, colour), count) = (look(player), state.tracker.count(player, line));
        let colour = if count == 0 { DIM.with_alpha(0.6) } else { colour };
        canvas.label(format!("{name} {count}"), at + point(0.0, offset * height), height, colour);
    }
}

fn ghost(_: &Moment<TicTacToe>, decision: &Decision, canvas: &mut Canvas) {
    let size = canvas.visible_size();
    match decision {
        Decision::Mark(play) => {
            let (_, shape, colour) = look(play.player);
            canvas.stamp(shape, centre(cell_of(play)), MARK * size, colour.with_alpha(0.2));
        }
        Decision::Undo(play) => canvas.stamp(Shape::Frame, centre(cell_of(play)), 0.85 * size, RED),
        Decision::Rest | Decision::Refuse(_) => {}
    }
}

fn status(_: &TicTacToe, state: &State) -> Status {
    let name = |player| look(player).0.to_uppercase();
    match (state.mode, state.winner) {
        (Mode::Playing, _) => Status { score: format!("{} to move", name(state.next)), halt: None },
        (Mode::Won, Some(winner)) => {
            let words = format!("{} wins", name(winner));
            Status { halt: Some(Halt::Won(format!("{words}!"))), score: words }
        }
        _ => Status { score: "No winner".to_owned(), halt: Some(Halt::Drawn) },
    }
}

fn sounds(_: &TicTacToe, step: &Step<TicTacToe>) -> Vec<Sound> {
    match (step.decision, step.after.mode) {
        (Decision::Mark(_), Mode::Won) => vec![Sound::Win],
        (Decision::Mark(_) | Decision::Undo(_), _) => vec![Sound::Blip],
        _ => vec![],
    }
}
