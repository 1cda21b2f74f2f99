//! Students get this file. It must not use the solution.

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, Kind};
use snake::Snake;

pub const EXERCISE: Exercise = Exercise {
    id: "your-pack/your-exercise",
    title: "Ignore a turn into the wall",
    hints: &[
        "Choose the direction first, and then let `rules::plan` do the rest.",
        "`cell.neighbour(heading)` is the next cell, and `config.board().contains(cell)` tests it.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["your_pack"],
    kind: Kind::Rule { game: "snake::Snake" },
};

const IN_THE_OPEN: &str = "format = 1
game = 'snake'
script = 'up tick'
expect.direction = 'up'";

const ALONG_THE_WALL: &str = "format = 1
game = 'snake'
script = 'up tick'
start.body = [[2, 0], [1, 0], [0, 0]]
expect.body = [[3, 0], [2, 0], [1, 0]]";

pub fn check(check: &mut Check, swap: Swap<Snake>) {
    let hint = "Away from the walls, the snake goes towards `heading`.";
    check.expects("A turn in the open is obeyed.", hint, IN_THE_OPEN, swap);
    let hint = "Look at the cell that `heading` leads to, before you plan the move.";
    check.expects("A turn into the wall is ignored.", hint, ALONG_THE_WALL, swap);
}
