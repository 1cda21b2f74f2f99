//! `tictactoe-tracker/scan`

use lesson_kit::exercise::{Check, Exercise, Kind, same};
use proptest::prelude::*;
use tictactoe_tracker::{Board, Line, Player, scan};

use crate::checks::tictactoe_tracker::shared::{LIBRARY, SHORTCUTS, after};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "tictactoe-tracker/scan",
    title: "Find the winner by scanning the board",
    hints: &[
        "`column_winner` is almost the same as `row_winner`. Copy that, and swap rows and \
         columns.",
        "Write down the cells of each diagonal of a 3 by 3 board as (row, column). As the row goes \
         0, 1, 2, what does the column do?",
        "With `last = board.size() - 1`, one diagonal is `board.mark(step, step)` and the other is \
         `board.mark(step, last - step)`, for `step` in `0..board.size()`. Test each as \
         `row_winner` tests one row.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: Kind::Alone,
};

/// A way to find the winner.
pub type Winner = fn(&Board) -> Option<Player>;

const LARGEST: usize = 300;

/// Boards as they appear in play. Other marks surround the full line, if there is one.
const PLAYED: [&str; 9] = [
    "oo. xxx ...",
    "xo. xo. x..",
    "oox .ox ..x",
    "ox. .xo .x.",
    ".ox .ox ..x",
    "xo. ox. ..x",
    "oox .x. xo.",
    "o..x ..x. .xo. x..o",
    "oxx xxo oox",
];

/// A board, and the line that is full on it.
struct Case {
    board: Board,
    won: Option<(Player, Line)>,
}

/// Judges an answer.
pub fn check(check: &mut Check, winner: Winner) {
    let boards = PLAYED.into_iter().map(drawn).chain(one_line_boards());
    let cases = boards.map(Case::of).collect();
    let mut quiz = check.quiz(
        cases,
        [scan::winner, winner],
        |rule, it| rule(&it.board),
        |it| it.board.to_string(),
    );
    let sees_a_win = |_: &Case, winner: &Option<Player>| winner.is_some();
    let mut x_wins = |says, hint, on: fn(&Case, Line) -> bool| {
        let when =
            |it: &Case| it.is_usual() && matches!(it.won, Some((Player::X, line)) if on(it, line));
        quiz.claim_about(says, hint, when, sees_a_win);
    };

    // Rows and columns come first, so that they are tried before the diagonals are written.
    let hint = "`row_winner` was correct in the original file.";
    x_wins("A full row wins.", hint, |_, line| matches!(line, Line::Row(_)));
    let hint = "In a column the row changes and the column stays. It is `board.mark(row, column)`.";
    x_wins("The first column wins when it is full.", hint, |_, line| line == Line::Column(0));
    let hint = "Try every column, and compare its cells with its own top cell. A column that fails \
                must not end the search.";
    x_wins("A later column wins too.", hint, |it, line| {
        matches!(line, Line::Column(_)) && !it.follows_an_empty_line()
    });
    let empty_hint = "Empty cells match one another too. A line of them has no winner, and the \
                      search must go on to the next line.";
    x_wins("An empty column does not hide a full one.", empty_hint, |_, line| {
        matches!(line, Line::Column(_))
    });
    let hint = "Its cells are (0, 0), (1, 1) and (2, 2).";
    x_wins("The diagonal from the top left wins.", hint, |_, line| line == Line::Diagonal);
    let hint = "Its cells are (0, 2), (1, 1) and (2, 0). Try it whatever the other diagonal holds, \
                and compare with its own first cell.";
    x_wins("The diagonal from the top right wins.", hint, |_, line| line == Line::AntiDiagonal);

    let hint = "Every cell of a line must hold the same mark, from its first cell to its last.";
    quiz.claim("With no full line, nobody has won.", hint, |it| it.is_usual() && it.won.is_none());
    let hint = "Return the mark that fills the line, whether it is x or o.";
    quiz.claim("The winner is the player who filled the line.", hint, Case::is_usual);
    let says = "On a board of any size, a line wins once it is full, and not before.";
    let hint = "Is there a 2 or a 3 in your code, or a centre cell? Work from `board.size()`.";
    quiz.claim(says, hint, |it| !it.follows_an_empty_line());
    quiz.claim("An empty line does not hide a full one.", empty_hint, |_| true);
    check_large_boards(check, winner, says);

    let games = (1..=4usize)
        .prop_flat_map(|size| (Just(size), prop::collection::vec((0..size, 0..size), 0..40)));
    let hint = "Follow your code by hand on this board. Which line does it get wrong?";
    check.cases("The winner of a real game is found.", hint, games, |(size, moves)| {
        let board = after(*size, moves).board;
        same(&board.to_string(), scan::winner(&board), winner(&board))
    });
}

/// The last line of each kind, with its last cell left to the opponent, and then full.
fn check_large_boards(check: &mut Check, winner: Winner, says: &str) {
    let (last, mut cases) = (LARGEST - 1, Vec::new());
    let empty = Board::new(LARGEST);
    for line in [Line::Row(last), Line::Column(last), Line::Diagonal, Line::AntiDiagonal] {
        for marks in [last, LARGEST] {
            let mut board = empty.clone();
            for (place, (row, column)) in line.cells(LARGEST).enumerate() {
                board.set(row, column, Some(if place < marks { Player::X } else { Player::O }));
            }
            cases.push((board, line, marks));
        }
    }
    let given = |(_, line, marks): &(Board, Line, usize)| {
        format!("On a board of size {LARGEST}, x has the first {marks} cells of {line}.")
    };
    let hint = "Look along the whole of every line. Is each number's type large enough?";
    let mut quiz = check.quiz(cases, [scan::winner, winner], |rule, it| rule(&it.0), given);
    quiz.claim(says, hint, |_| true);
}

impl Case {
    fn of(board: Board) -> Self {
        let won = Line::all(board.size()).find_map(|line| Some((scan::owner(&board, line)?, line)));
        Self { board, won }
    }

    fn is_usual(&self) -> bool {
        self.board.size() == 3
    }

    /// Whether a scan meets an empty line of the same kind before it meets the full one.
    fn follows_an_empty_line(&self) -> bool {
        let is_empty = |line: Line| {
            line.cells(self.board.size())
                .all(|(row, column)| self.board.mark(row, column).is_none())
        };
        match self.won {
            Some((_, Line::Row(row))) => (0..row).map(Line::Row).any(is_empty),
            Some((_, Line::Column(column))) => (0..column).map(Line::Column).any(is_empty),
            Some((_, Line::Diagonal | Line::AntiDiagonal)) => {
                [Line::Diagonal, Line::AntiDiagonal].into_iter().any(is_empty)
            }
            None => false,
        }
    }
}

fn drawn(rows: &str) -> Board {
    let mut board = Board::new(rows.split(' ').count());
    for (row, text) in rows.split(' ').enumerate() {
        text.match_indices('x').for_each(|(column, _)| board.set(row, column, Some(Player::X)));
        text.match_indices('o').for_each(|(column, _)| board.set(row, column, Some(Player::O)));
    }
    board
}

/// Each line alone on its board: full, and then with each of its cells empty or the opponent's.
fn one_line_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for size in [3, 4, 5, 2, 1] {
        for line in Line::all(size) {
            for player in [Player::X, Player::O] {
                let mut full = Board::new(size);
                line.cells(size).for_each(|(row, column)| full.set(row, column, Some(player)));
                boards.push(full.clone());
                for (row, column) in line.cells(size) {
                    boards.extend([None, Some(player.other())].map(|mark| {
                        let mut spoilt = full.clone();
                        spoilt.set(row, column, mark);
                        spoilt
                    }));
                }
            }
        }
    }
    boards
}
