//! What `record-play` and `undo` both ask: that just the right counters change.

use lesson_kit::exercise::Check;
use tictactoe_tracker::{Line, Play, Player, Tracker, rules};

use super::shared::{ANY_SIZE, LARGEST, after, cells, far_lines, one_short_of};

/// A rule that changes the counters for one play.
type Change = fn(&mut Tracker, Play);

/// Which way a rule goes.
#[derive(Clone, Copy)]
pub(super) enum Counting {
    Record,
    Undo,
}

struct Case {
    given: String,
    tracker: Tracker,
    play: Play,
}

pub(super) fn check(check: &mut Check, way: Counting, rules: [Change; 2]) {
    let ask = |rule: Change, case: &Case| {
        let mut tracker = case.tracker.clone();
        rule(&mut tracker, case.play);
        tracker
    };
    let mut quiz_on =
        |cases| check.quiz(cases, rules, ask, |it| it.given.clone()).shown_by(differences);
    let mut quiz = quiz_on(cases(way, &[3, 4, 5]));
    let (moves, method) = match way {
        Counting::Record => ("rises", "add"),
        Counting::Undo => ("falls", "remove"),
    };
    let diagonals = |it: &Case| u8::from(it.play.on_diagonal) + u8::from(it.play.on_anti_diagonal);

    let says = "The other player's counters stay as they are.";
    let hint = "Change only the counters of `play.player`, who may be x or o.";
    quiz.claim_about(
        says,
        hint,
        |_| true,
        |it, tracker| counts(tracker, it.play.player.other(), |_| true),
    );
    let says = format!("The counter of the play's row {moves} by 1, and no other row's changes.");
    let hint = format!("Every play has one row. Call `{method}` once for `Line::Row(play.row)`.");
    quiz.claim_about(
        &says,
        &hint,
        |_| true,
        |it, tracker| counts(tracker, it.play.player, |line| matches!(line, Line::Row(_))),
    );
    let says =
        format!("The counter of the play's column {moves} by 1, and no other column's changes.");
    let hint =
        format!("Every play has one column. Call `{method}` once for `Line::Column(play.column)`.");
    quiz.claim_about(
        &says,
        &hint,
        |_| true,
        |it, tracker| counts(tracker, it.play.player, |line| matches!(line, Line::Column(_))),
    );
    let hint = "On a board of any size, `play.on_diagonal` goes with `Line::Diagonal`, and \
                `play.on_anti_diagonal` with `Line::AntiDiagonal`.";
    quiz.claim("A cell on no diagonal changes neither of them.", hint, |it| diagonals(it) == 0);
    let says = format!("For a cell on one diagonal, just that diagonal's counter {moves}.");
    quiz.claim(&says, hint, |it| diagonals(it) == 1);
    let says = format!("For the centre, each diagonal's counter {moves}.");
    let hint = "Both `bool`s are true for the centre. Is there an `else` between your two tests?";
    quiz.claim(&says, hint, |it| diagonals(it) == 2);

    let hint = "`play` says which lines run through its cell. On a board of size 1, all four do.";
    quiz_on(cases(way, &[2, 1])).claim(ANY_SIZE, hint, |_| true);
    quiz_on(far_cases(way)).claim(ANY_SIZE, hint, |_| true);
}

/// Every cell of a few boards, played as the first move and after a few others.
fn cases(way: Counting, sizes: &[usize]) -> Vec<Case> {
    let mut all = Vec::new();
    for &size in sizes {
        for earlier in 0..=3 {
            for cell in cells(size) {
                let mut moves: Vec<_> =
                    cells(size).filter(|&it| it != cell).take(earlier).collect();
                let before = after(size, &moves).tracker;
                moves.push(cell);
                let state = after(size, &moves);
                // A small board may be won or full before the last move.
                if let Some(&play) = state.plays.get(earlier) {
                    all.push(Case::new(way, state.board.to_string(), before, play));
                }
            }
        }
    }
    all
}

/// The plays that fill a line of the largest board.
fn far_cases(way: Counting) -> Vec<Case> {
    let case = |(line, play): (Line, Play)| {
        let board = format!("On a board of size {LARGEST}, {} has all of {line},", play.player);
        Case::new(way, board, one_short_of(line, play), play)
    };
    far_lines().map(case).into()
}

impl Case {
    /// `board` holds the play, and `tracker` has not counted it.
    fn new(way: Counting, board: String, mut tracker: Tracker, play: Play) -> Self {
        let given = match way {
            Counting::Record => format!("{board}\nafter recording {play}"),
            Counting::Undo => {
                rules::record(&mut tracker, play);
                format!("{board}\nthen undoing {play}")
            }
        };
        Self { given, tracker, play }
    }
}

fn counts(tracker: &Tracker, player: Player, picks: fn(&Line) -> bool) -> Vec<usize> {
    Line::all(tracker.size()).filter(picks).map(|line| tracker.count(player, line)).collect()
}

/// Sets the counters that differ beside the right ones.
fn differences(expected: &Tracker, actual: &Tracker) -> String {
    let size = expected.size();
    if actual.size() != size {
        return format!("The tracker is no longer of size {size}.");
    }
    let mut table = format!("{:22}expected  yours", "counter");
    for player in [Player::X, Player::O] {
        for line in Line::all(size) {
            let (expected, actual) = (expected.count(player, line), actual.count(player, line));
            if expected != actual {
                table += &format!("\n{:22}{expected:<10}{actual}", format!("{player}, {line}"));
            }
        }
    }
    table
}
