//! `snake/draw`

use lesson_kit::MAX_SIDE;
use lesson_kit::exercise::{Check, Exercise, Kind, contrast_pictures, same_picture};
use proptest::prelude::*;
use snake::{Body, rules};
use state_core::{Board, Cell, Direction};

use crate::checks::snake::shared::{BOARD, LIBRARY, SHORTCUTS, body, snakes};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/draw",
    title: "Draw a snake from its coordinates",
    hints: &[
        "Text is written a row at a time. So visit every cell of the board and ask what is there, \
         instead of visiting the snake.",
        "Use two loops, rows outside and columns inside, and `push` one character for each cell. \
         Or let `board.draw(|cell| ...)` do the loops: it calls your closure for each cell.",
        "The head is in `body.taken` too, so ask about the head first.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: Kind::Alone,
};

/// The student's function.
pub type Draw = fn(Board, &Body, Option<Cell>) -> String;

#[derive(Debug)]
struct Scene {
    board: Board,
    body: Body,
    food: Option<Cell>,
}

/// Judges an answer.
pub fn check(check: &mut Check, draw: Draw) {
    let mut quiz_on = |scenes| {
        check
            .quiz(
                scenes,
                [rules::draw, draw],
                |draw, it: &Scene| it.drawn_by(draw),
                Scene::in_words,
            )
            .shown_by(|expected, actual| contrast_pictures(expected, actual))
    };
    let mut quiz = quiz_on(plain_scenes());
    let fed = |it: &Scene| it.food.is_some();

    let says = "The picture has a line for each row, and a character for each column.";
    let hint = "Go through `board.height` rows. Give each `board.width` characters, with nothing \
                between them, and then a newline.";
    quiz.claim_about(says, hint, fed, |_, picture| {
        picture.lines().map(|row| row.chars().count()).collect::<Vec<_>>()
    });
    let says = "Every row ends with a newline, the last one too.";
    let hint = "Add `'\\n'` after each row. `join` puts it only between them.";
    quiz.claim_about(says, hint, fed, |_, picture| {
        (picture.ends_with('\n'), picture.contains('\r'))
    });
    let hint = "A cell is `[column, row]`, counted from the top left. The head is in `body.taken` \
                too, so ask about the head first.";
    quiz.claim_about("The head's cell shows `@`.", hint, fed, |it, picture| {
        glyphs(picture, [it.body.head()])
    });
    let hint = "Every cell in `body.taken` except the head is a lowercase letter `o`, the tail \
                too.";
    quiz.claim_about("The snake's other cells show `o`.", hint, fed, |it, picture| {
        glyphs(picture, it.body.order.clone())
    });
    let hint = "`food == Some(cell)` asks whether the food is at `cell`, which is `[column, row]`.";
    quiz.claim_about("The food's cell shows `*`.", hint, fed, |it, picture| {
        glyphs(picture, it.food)
    });
    let hint = "A cell with no snake and no food in it is a dot. Ask about this one cell, \
                by its column and its row.";
    quiz.claim("Every other cell shows `.`.", hint, fed);
    let hint = "`food` may be `None`, and then no cell holds it. `food == Some(cell)` covers that.";
    quiz.claim("With no food, only the snake is drawn.", hint, |_| true);

    let hint = "Take the size from `board`, and visit every row and every column.";
    let says = "Any snake on any board is drawn.";
    quiz_on(extreme_scenes()).claim(says, hint, |_| true);
    check.cases(says, hint, scenes(), |it| {
        same_picture(&it.in_words(), &it.drawn_by(rules::draw), &it.drawn_by(draw))
    });
}

impl Scene {
    fn drawn_by(&self, draw: Draw) -> String {
        draw(self.board, &self.body, self.food)
    }

    fn in_words(&self) -> String {
        let Self { board: Board { width, height }, body, food } = self;
        format!("board = {width} by {height}, body = {:?}, food = {food:?}", body.order)
    }
}

/// What a picture shows in these cells.
fn glyphs(picture: &str, cells: impl IntoIterator<Item = Cell>) -> Vec<Option<char>> {
    let glyph =
        |cell: Cell| picture.lines().nth(cell.row as usize)?.chars().nth(cell.column as usize);
    cells.into_iter().map(glyph).collect()
}

/// The task's own picture first. Each snake is drawn with food and without.
fn plain_scenes() -> Vec<Scene> {
    let bodies = [body(&[[3, 1], [2, 1], [2, 2]]), body(&[[3, 2]])].into_iter().chain(snakes());
    let foods = [Some(Cell::new(0, 3)), Some(Cell::new(4, 0)), None];
    bodies
        .flat_map(|body| foods.map(|food| Scene { board: BOARD, body: body.clone(), food }))
        .collect()
}

/// The smallest boards, full and nearly empty, and the far ends of the widest and the tallest.
fn extreme_scenes() -> Vec<Scene> {
    let scene = |width, height, cells: &[[i32; 2]], food: Option<[i32; 2]>| Scene {
        board: Board::new(width, height),
        body: body(cells),
        food: food.map(|[column, row]| Cell::new(column, row)),
    };
    let last = MAX_SIDE - 1;
    vec![
        scene(2, 2, &[[1, 1]], Some([0, 0])),
        scene(2, 2, &[[0, 0], [1, 0], [1, 1], [0, 1]], None),
        scene(3, 2, &[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1]], None),
        scene(MAX_SIDE, 2, &[[0, 1], [last, 1], [last - 1, 1]], Some([last, 0])),
        scene(2, MAX_SIDE, &[[1, last], [1, last - 1]], Some([0, last])),
    ]
}

/// Snakes that wander from a random cell, and food wherever they have not been.
fn scenes() -> impl Strategy<Value = Scene> {
    let cells = || (0..8, 0..6).prop_map(|(column, row)| Cell::new(column, row));
    let ways = prop::collection::vec(prop::sample::select(&Direction::ALL), 0..12);
    (2..=8, 2..=6, cells(), ways, cells()).prop_map(|(width, height, tail, ways, food)| {
        let board = Board::new(width, height);
        let mut body = Body::from_iter([board.wrap(tail)]);
        for way in ways {
            let target = body.head().neighbour(way);
            if !rules::crashes(board, &body, target, true) {
                rules::advance(&mut body, target, true);
            }
        }
        let food = Some(board.wrap(food)).filter(|food| !body.taken.contains(food));
        Scene { board, body, food }
    })
}
