//! `tictactoe-tracker/diagonals`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, same_picture};
use state_core::{Board, Verdict};
use tictactoe_tracker::lesson::random_play;
use tictactoe_tracker::rules::Rules;
use tictactoe_tracker::{Line, TicTacToe};

use crate::checks::tictactoe_tracker::shared::{LARGEST, LIBRARY, RULE, SHORTCUTS, cells};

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
    check_other_sizes(check, rules);
    check.games("Which diagonals is the last mark on?", &random_play(), swap);
}

#[derive(Debug, PartialEq)]
struct Diagonals {
    on_diagonal: bool,
    on_anti_diagonal: bool,
}

fn check_other_sizes(check: &mut Check, answer: Rules) {
    let mut cases = Vec::new();
    for size in [4, 5, 2, 1, 12] {
        cases.extend(cells(size).map(|cell| (size, cell)));
    }
    let places = [0, 1, LARGEST / 2 - 1, LARGEST / 2, LARGEST - 2, LARGEST - 1];
    cases.extend(cells(places.len()).map(|(row, column)| (LARGEST, (places[row], places[column]))));
    let mut quiz = check.quiz(
        cases,
        [TicTacToe::default().rules, answer],
        |rules, &(size, (row, column))| Diagonals {
            on_diagonal: (rules.on_diagonal)(row, column),
            on_anti_diagonal: (rules.on_anti_diagonal)(size, row, column),
        },
        |(size, (row, column))| format!("size = {size}, row = {row}, column = {column}"),
    );
    let hint = "Your rule must not depend on the size being 3, or odd. The last row is `size - 1`.";
    quiz.claim("Both are right on boards of other sizes.", hint, |_| true);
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
