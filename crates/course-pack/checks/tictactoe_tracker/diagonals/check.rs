//! `tictactoe-tracker/diagonals`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, same_picture};
use state_core::{Board, Verdict};
use tictactoe_tracker::lesson::random_play;
use tictactoe_tracker::{Line, TicTacToe};

use crate::checks::tictactoe_tracker::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "tictactoe-tracker/diagonals",
    title: "Say whether a cell is on each diagonal",
    hints: &[
        "Write down the cells of each diagonal as (row, column), for size 3 and for size 4. What \
         do the pairs of one diagonal have in common?",
        "Along the anti-diagonal the row goes up by 1 as the column goes down by 1. So what stays \
         the same?",
        "On the diagonal, the row and the column are equal. On the anti-diagonal they add up to \
         the number of the last row.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<TicTacToe>) {
    let rules = swap(TicTacToe::default()).rules;
    let diagonal = |size| picks(Line::Diagonal, size, rules.on_diagonal);
    let anti_diagonal = |size| {
        picks(Line::AntiDiagonal, size, |row, column| (rules.on_anti_diagonal)(size, row, column))
    };

    let hint = "Its cells are (0, 0), (1, 1) and (2, 2).";
    let says = "`on_diagonal` picks just the cells from the top left corner to the bottom right.";
    check.example(says, hint, || diagonal(3));
    let hint = "Its cells are (0, 2), (1, 1) and (2, 0). The last column is 2, not 3.";
    let says =
        "`on_anti_diagonal` picks just the cells from the top right corner to the bottom left.";
    check.example(says, hint, || anti_diagonal(3));
    let hint = "Your rule must not depend on the size being 3, or odd. The last row is `size - 1`.";
    check.example("Both are right on boards of other sizes.", hint, || {
        [4, 5, 2, 1, 12].into_iter().try_for_each(|size| diagonal(size).and(anti_diagonal(size)))
    });
    check.games("Which diagonals is the last mark on?", &random_play(), swap);
}

fn picks(line: Line, size: usize, is_on_it: impl Fn(usize, usize) -> bool) -> Verdict {
    let draw = |is_on_it: &dyn Fn(usize, usize) -> bool| {
        let board = Board::new(size as i32, size as i32);
        board.draw(|cell| if is_on_it(cell.row as usize, cell.column as usize) { '#' } else { '.' })
    };
    let expected = draw(&|row, column| line.cells(size).any(|cell| cell == (row, column)));
    let given = format!("The {line} of a board of size {size}, with # where the answer is true:");
    same_picture(&given, &expected, &draw(&is_on_it))
}
