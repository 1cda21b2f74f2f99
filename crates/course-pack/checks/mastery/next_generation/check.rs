//! `mastery/next-generation`

use lesson_kit::exercise::{Check, Exercise, Kind, Quiz, contrast_pictures};
use lesson_kit::{MAX_SIDE, Swap};
use mastery::lesson::random_play;
use mastery::{Life, State, living, rules};
use state_core::{Board, Cell, Game, Grid};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "mastery/next-generation",
    title: "Compute the next generation of Life",
    hints: &[
        "Write a helper that counts the living neighbours of one cell, and the rest is two lines.",
        "Every cell must see its neighbours as they were. Which grid do you read, and which do \
         you write?",
        "Return `Grid::from_fn(old.board(), ...)`. For each cell, try `across` and `down` from -1 \
         to 1, skip (0, 0), wrap the neighbour if `wrap` says so, and look it up in `old`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[include_str!("../../../../mastery/src/rules.rs")],
    shortcuts: &["mastery::rules", "mastery::Life", "mastery::lesson", "course_pack"],
    kind: Kind::Rule { game: "mastery::Life" },
};

const SMALL_GLIDER: &str =
    "format = 1\ngame = 'life'\nscript = 'tick'\nconfig = { width = 6, height = 5 }";
const CENTRE: Cell = Cell::new(2, 2);

type NextGeneration = fn(&Grid<bool>, bool) -> Grid<bool>;

struct Case {
    old: Grid<bool>,
    wrap: bool,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Life>) {
    let answer = swap(Life::default()).rules.next_generation;
    check_the_grid(check, answer);
    check_one_cell(check, answer);
    check_the_edges(check, answer);
    check_the_extremes(check, answer);
    let hint = "Count that cell's neighbours by hand, on the board before the tick.";
    // First, since the default board would hide the five cells that matter among many empty ones.
    check.scenario(hint, SMALL_GLIDER, swap);
    check.games(hint, &random_play().games(100), swap);
}

fn check_the_grid(check: &mut Check, answer: NextGeneration) {
    let mut quiz = quiz(
        check,
        answer,
        drawn(false, &["..... ..... .###. ..... .....", "..... ..#.. .###. ..#.. ....."]),
    );
    let says = "The new grid is the size of the old one.";
    let hint = "Make the new grid on `old.board()`.";
    quiz.claim_about(says, hint, |_| true, |_, new| new.board());
    // Whatever its numbers are, a rule that treats all cells alike cannot favour one side.
    let says = "A pattern that looks the same upside down still does so afterwards.";
    let hint = "Does a cell count neighbours that you have already changed? Read only `old`, and \
                write only the new grid. If you do that: is one of the eight neighbours left out?";
    quiz.claim_about(
        says,
        hint,
        |_| true,
        |_, new| {
            new.board()
                .cells()
                .all(|it| new.get(it) == new.get(Cell::new(4 - it.column, 4 - it.row)))
        },
    );
}

/// The centre of a board, with every number of neighbours, in every direction.
fn check_one_cell(check: &mut Check, answer: NextGeneration) {
    let board = Board::new(5, 5);
    let (ring, mut cases) = (rules::around(board, CENTRE, false), Vec::new());
    for count in 0..=ring.len() {
        for first in 0..ring.len() {
            let living: Vec<Cell> = ring.into_iter().cycle().skip(first).take(count).collect();
            cases.extend([true, false].map(|is_alive| {
                let old = Grid::from_fn(board, |it| {
                    if it == CENTRE { is_alive } else { living.contains(&it) }
                });
                Case { old, wrap: false }
            }));
        }
    }
    let mut quiz = quiz(check, answer, cases);
    let mut centre = |says, is_alive, counts: &[u8]| {
        let hint = "Look at the middle cell. Count the eight cells around it in `old`: the corners \
                    too, but not the cell itself. Then compare your numbers with the task's.";
        let when = |it: &Case| {
            it.old.get(CENTRE) == Some(is_alive)
                && rules::count_neighbours(&it.old, false)
                    .get(CENTRE)
                    .is_some_and(|n| counts.contains(&n))
        };
        quiz.claim_about(says, hint, when, |_, new| new.get(CENTRE));
    };
    centre("A living cell with fewer than two neighbours dies.", true, &[0, 1]);
    centre("A living cell with two or three neighbours survives.", true, &[2, 3]);
    centre("A living cell with more than three neighbours dies.", true, &[4, 5, 6, 7, 8]);
    centre("A dead cell with exactly three neighbours is born.", false, &[3]);
    centre("Any other dead cell stays dead.", false, &[0, 1, 2, 4, 5, 6, 7, 8]);
}

fn check_the_edges(check: &mut Check, answer: NextGeneration) {
    let sides = ["..... ....# ....# ....# .....", "..... #.... #.... #.... ....."];
    let ends = ["..... ..... ..... ..... .###.", ".###. ..... ..... ..... ....."];
    let corners = ["#...# ..... ..... ..... #....", "....# ..... ..... ..... #...#"];
    let oblong = ["...... .....# .....# .....#", "... ... ... ... ... ###"];
    let mut agrees = |says, hint, wrap, boards: &[&str]| {
        quiz(check, answer, drawn(wrap, boards)).claim(says, hint, |_| true);
    };

    let hint = "Visit every cell, up to the last row and column. `old.get` is `None` beyond the \
                edge: that is a dead cell, whatever is on the far side.";
    let says = "Without `wrap`, cells on the edge follow the rule, and all beyond it is dead.";
    agrees(says, hint, false, &[sides, ends, corners].concat());
    let hint = "The neighbour of column 0 is column -1, and `old.board().wrap(cell)` brings it \
                back in as the last column. `%` does not: -1 % 5 is -1, which is off the board.";
    agrees("With `wrap`, the first column and the last are neighbours.", hint, true, &sides);
    let hint = "The neighbour of row 0 is row -1, and `old.board().wrap(cell)` brings it back in \
                as the last row. `%` does not: -1 % 5 is -1, which is off the board.";
    agrees("With `wrap`, the first row and the last are neighbours.", hint, true, &ends);
    let hint = "A neighbour can be off the board in its column and its row at once. Wrap both.";
    agrees("With `wrap`, the four corners are neighbours.", hint, true, &corners);
    let hint = "Columns go with `width`, and rows with `height`. Have two of them changed places?";
    for wrap in [false, true] {
        agrees("The board does not have to be square.", hint, wrap, &oblong);
    }
}

/// The smallest board from empty to full, and the far ends of the widest and the tallest.
fn check_the_extremes(check: &mut Check, answer: NextGeneration) {
    let smallest = ["... ... ...", "... ### ...", "#.. ... .##", "### #.# ###", "### ### ###"];
    let mut cases = Vec::from_iter([false, true].into_iter().flat_map(|it| drawn(it, &smallest)));
    let is_far = |place| place >= MAX_SIDE - 3;
    let widest = Grid::from_fn(Board::new(MAX_SIDE, 3), |it| is_far(it.column) && it.row == 1);
    let tallest = Grid::from_fn(Board::new(3, MAX_SIDE), |it| it.row == MAX_SIDE - 1);
    cases.extend([Case { old: widest, wrap: false }, Case { old: tallest, wrap: true }]);
    let hint = "Take the size from `old.board()`. The rule is the same on the smallest board, \
                where with `wrap` every cell is a neighbour of every other.";
    quiz(check, answer, cases).claim("The board may have any size.", hint, |_| true);
}

fn quiz(
    check: &mut Check,
    answer: NextGeneration,
    cases: Vec<Case>,
) -> Quiz<NextGeneration, Case, Grid<bool>> {
    let given = |Case { old, wrap }: &Case| match old.board() {
        Board { width, height } if width.max(height) == MAX_SIDE => {
            let cells = Vec::from_iter(living(old));
            format!("wrap = {wrap}, and `old` is {width} by {height}, with {cells:?} alive")
        }
        _ => format!("wrap = {wrap}, and `old` is\n\n{}", picture(old)),
    };
    check
        .quiz(cases, [rules::next_generation, answer], |rule, it| rule(&it.old, it.wrap), given)
        .shown_by(|expected, actual| contrast_pictures(&picture(expected), &picture(actual)))
}

fn drawn(wrap: bool, boards: &[&str]) -> Vec<Case> {
    let case = |rows: &&str| {
        let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
        let board = Board::new(rows[0].len() as i32, rows.len() as i32);
        Case {
            old: Grid::from_fn(board, |it| rows[it.row as usize][it.column as usize] == b'#'),
            wrap,
        }
    };
    boards.iter().map(case).collect()
}

fn picture(cells: &Grid<bool>) -> String {
    Life::default().picture(&State::new(cells.board(), living(cells)))
}
