use tictactoe_tracker::rules::{record, undo};
use tictactoe_tracker::{Line, Play, Tracker};

use crate::checks::tictactoe_tracker::lines::{by_searching, through};
use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(undo)
        .breaks("For the centre", mistake("centre-on-one-diagonal"))
        .breaks("other player's counters", with!(undo = |it, _| *it = Tracker::new(it.size())))
        .breaks("without a panic", with!(undo = always_lowers_a_diagonal))
        .showing("x has no mark to remove from diagonal")
        .breaks("the play's row falls", with!(undo = record))
        .breaks("the play's row falls", with!(undo = empties_each_line))
        .breaks("the play's column falls", with!(undo = only_the_row))
        .breaks(
            "on one diagonal",
            with!(undo = |it, play| undo(it, Play { on_diagonal: false, ..play })),
        )
        .breaks_unseen("large board", with!(undo = searches))
        .breaks_unseen("large board", with!(undo = searches_on_the_diagonal))
        .breaks_unseen(
            "large board",
            with!(
                undo = |it, play| {
                    *it = it.clone();
                    undo(it, play);
                }
            ),
        )
        .breaks_unseen("any size", with!(undo = counts_in_a_byte))
        .showing("size 2048")
        .right(with!(undo = |it, play| through(play).for_each(|line| it.remove(play.player, line))))
        .done();
}

fn always_lowers_a_diagonal(tracker: &mut Tracker, play: Play) {
    for line in [Line::Row(play.row), Line::Column(play.column), Line::Diagonal] {
        tracker.remove(play.player, line);
    }
}

fn searches(tracker: &mut Tracker, play: Play) {
    by_searching(tracker.size(), play).for_each(|line| tracker.remove(play.player, line));
}

fn empties_each_line(tracker: &mut Tracker, play: Play) {
    for line in through(play) {
        (0..tracker.count(play.player, line)).for_each(|_| tracker.remove(play.player, line));
    }
}

fn only_the_row(tracker: &mut Tracker, play: Play) {
    tracker.remove(play.player, Line::Row(play.row));
}

fn searches_on_the_diagonal(tracker: &mut Tracker, play: Play) {
    if play.on_diagonal {
        searches(tracker, play);
    } else {
        undo(tracker, play);
    }
}

fn counts_in_a_byte(tracker: &mut Tracker, play: Play) {
    for line in through(play) {
        if tracker.count(play.player, line) as u8 > 0 {
            tracker.remove(play.player, line);
        }
    }
}
