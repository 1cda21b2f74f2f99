//! `tictactoe-tracker/winning-lines`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, every_subset};
use tictactoe_tracker::lesson::random_play;
use tictactoe_tracker::{Board, Line, Play, Player, TicTacToe, Tracker, rules, scan};

use crate::checks::tictactoe_tracker::cost;
use crate::checks::tictactoe_tracker::shared::{
    ANY_SIZE, LARGEST, LIBRARY, RULE, SHORTCUTS, cells, far_lines, one_short_of, play,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "tictactoe-tracker/winning-lines",
    title: "List every line that a play has won on",
    hints: &[
        "What does a line's counter say when one player has filled that line?",
        "Nobody had won before this play, so a full line must run through its cell. That leaves \
         four lines at most.",
        "Start with an empty `Vec`. For the play's row, its column and each diagonal, push the \
         line if `tracker.count(play.player, line)` equals `tracker.size()`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// A play that has just been recorded, and the lines that it filled.
struct Case {
    board: String,
    tracker: Tracker,
    play: Play,
    won: Vec<Line>,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<TicTacToe>) {
    let winning_lines = swap(TicTacToe::default()).rules.winning_lines;
    let mut quiz = check.quiz(
        cases(),
        [rules::winning_lines, winning_lines],
        |rule, it| rule(&it.tracker, it.play),
        |it| format!("{}\nThe last play put {}.", it.board, it.play),
    );
    let is_usual = |it: &Case| it.tracker.size() == 3;
    let by_x = |it: &Case| is_usual(it) && it.play.player == Player::X;
    let lists_all = |it: &Case, lines: &Vec<Line>| it.won.iter().all(|line| lines.contains(line));
    let lists_more = |it: &Case, lines: &Vec<Line>| lines.iter().any(|line| !it.won.contains(line));

    let hint = "Ask about `Line::Row(play.row)`. The play has been counted already, so a full \
                line's counter is `tracker.size()`.";
    let row = |it: &Case| by_x(it) && matches!(it.won[..], [Line::Row(_)]);
    quiz.claim_about("A full row is listed.", hint, row, lists_all);
    let hint = "Ask about `Line::Column(play.column)`.";
    let column = |it: &Case| by_x(it) && matches!(it.won[..], [Line::Column(_)]);
    quiz.claim_about("A full column is listed.", hint, column, lists_all);
    let says = "A full diagonal is listed.";
    let hint =
        "`Line::Diagonal` and `Line::AntiDiagonal` have a counter each. The centre is on both.";
    quiz.claim_about(says, hint, |it| by_x(it) && it.won.len() == 1, lists_all);
    let hint = "Ask for the counters of `play.player`.";
    let one_line = |it: &Case| is_usual(it) && it.won.len() == 1;
    quiz.claim_about("A line is listed for o as it is for x.", hint, one_line, lists_all);
    let says = "Only lines that the player has filled are listed.";
    let hint = "A line is full only when the counter of `play.player` alone is `tracker.size()`.";
    quiz.claim_about(says, hint, is_usual, lists_more);
    let hint = "Do not stop at the first full line. Ask about each of the four.";
    quiz.claim_about("One play can win on several lines.", hint, is_usual, lists_all);
    let hint = "The order is row, column, diagonal, anti-diagonal.";
    quiz.claim("The lines are listed once each, in order.", hint, is_usual);
    let hint = "Is there a 2 or a 3 in your code? Use `tracker.size()`.";
    quiz.claim(ANY_SIZE, hint, |_| true);

    cost::check(check, |tracker, play| drop(winning_lines(tracker, play)));
    check.games("Which lines run through the last mark, and which are full?", &random_play(), swap);
}

/// Each cell filling each choice of its lines, with the rest of them empty, one mark short, or
/// blocked by the other player.
fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for (size, player) in
        [(3, Player::X), (3, Player::O), (4, Player::X), (2, Player::O), (1, Player::X)]
    {
        for cell in cells(size) {
            let through: Vec<Line> =
                Line::all(size).filter(|it| it.cells(size).any(|it| it == cell)).collect();
            for won in every_subset(&through) {
                for rest in [None, Some(player), Some(player.other())] {
                    let play = play(size, player, cell);
                    all.extend(played(ready_for(play, size, &through, &won, rest), play));
                }
            }
        }
    }
    all.extend(far_lines().into_iter().flat_map(far_cases));
    all
}

/// A line of the largest board after `last`: full, with one gap, and half empty.
fn far_cases((line, last): (Line, Play)) -> [Case; 3] {
    let mut full = one_short_of(line, last);
    rules::record(&mut full, last);
    [0, 1, LARGEST / 2].map(|gaps| {
        let mut tracker = full.clone();
        for gap in line.cells(LARGEST).skip(1).take(gaps) {
            rules::undo(&mut tracker, play(LARGEST, last.player, gap));
        }
        let (player, marks) = (last.player, tracker.count(last.player, line));
        let board = format!("On a board of size {LARGEST}, {player} has {marks} cells of {line}.");
        Case { won: rules::winning_lines(&tracker, last), board, tracker, play: last }
    })
}

/// The board on which `play` would fill the lines in `won`, with `rest` on its other lines.
fn ready_for(
    play: Play,
    size: usize,
    through: &[Line],
    won: &[Line],
    rest: Option<Player>,
) -> Board {
    let mut board = Board::new(size);
    for line in through {
        let mark = if won.contains(line) { Some(play.player) } else { rest };
        let needs_a_gap = !won.contains(line) && mark == Some(play.player);
        let others = line.cells(size).filter(|&cell| cell != (play.row, play.column));
        others.skip(needs_a_gap.into()).for_each(|(row, column)| board.set(row, column, mark));
    }
    board
}

/// `None` if somebody had won already.
fn played(mut board: Board, last: Play) -> Option<Case> {
    if scan::winner(&board).is_some() {
        return None;
    }
    let size = board.size();
    board.set(last.row, last.column, Some(last.player));
    let mut tracker = Tracker::new(size);
    for cell @ (row, column) in cells(size) {
        if let Some(player) = board.mark(row, column) {
            rules::record(&mut tracker, play(size, player, cell));
        }
    }
    Some(Case {
        won: rules::winning_lines(&tracker, last),
        board: board.to_string(),
        tracker,
        play: last,
    })
}
