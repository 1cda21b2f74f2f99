//! Two wrong rules that are easy to write.

use lesson_kit::Mistake;

use crate::{Line, Mode, Play, Player, TicTacToe, Tracker};

pub(super) fn all() -> Vec<Mistake<TicTacToe>> {
    vec![
        Mistake {
            name: "centre-on-one-diagonal",
            does: "Counts the centre on one diagonal only, so the other can never win.",
            tempting: "Every other cell is on one diagonal at most, so `else if` looks right.",
            swap: |mut game| {
                game.rules.record = |tracker, play| on_lines(tracker, play, Tracker::add);
                game.rules.undo = |tracker, play| on_lines(tracker, play, Tracker::remove);
                game
            },
        },
        Mistake {
            name: "draw-before-win",
            does: "Calls a full board a draw, even when the last mark has won.",
            tempting: "A full board is the easier test, so it gets written first.",
            swap: |mut game| {
                game.rules.mode = |has_won, is_full| match (is_full, has_won) {
                    (true, _) => Mode::Drawn,
                    (false, true) => Mode::Won,
                    (false, false) => Mode::Playing,
                };
                game
            },
        },
    ]
}

fn on_lines(tracker: &mut Tracker, play: Play, change: fn(&mut Tracker, Player, Line)) {
    change(tracker, play.player, Line::Row(play.row));
    change(tracker, play.player, Line::Column(play.column));
    if play.on_diagonal {
        change(tracker, play.player, Line::Diagonal);
    } else if play.on_anti_diagonal {
        change(tracker, play.player, Line::AntiDiagonal);
    }
}
