use std::sync::atomic::{AtomicBool, Ordering};

use tictactoe_tracker::rules::record;
use tictactoe_tracker::{Line, Play, Player, Tracker};

use crate::checks::tictactoe_tracker::lines::{by_searching, through};
use crate::proving::{mistake, proof_of, with};

/// The answer that is stopped would otherwise keep a core busy until the last test ends.
static IS_OVER: AtomicBool = AtomicBool::new(false);

#[test]
fn the_check_is_sound() {
    proof_of!(record)
        .breaks("For the centre", mistake("centre-on-one-diagonal"))
        .breaks("the play's row rises", with!(record = crosses_row_and_column))
        .breaks("other player's counters", with!(record = credits_x))
        .breaks("the play's column rises", with!(record = only_the_row))
        .breaks("on one diagonal", with!(record = forgets_the_anti_diagonal))
        .breaks(
            "on no diagonal",
            with!(record = |it, play| record(it, Play { on_diagonal: true, ..play })),
        )
        .breaks("on no diagonal", with!(record = knows_the_size))
        .breaks_unseen("large board", with!(record = searches))
        .showing("16 is plenty")
        .breaks_unseen("large board", with!(record = searches_for_the_centre))
        .breaks_unseen("large board", with!(record = on_a_copy))
        .showing("copied or rebuilt")
        .breaks_unseen("any size", with!(record = numbers_rows_in_a_byte))
        .showing("size 2048")
        .right(with!(record = |it, play| through(play).for_each(|line| it.add(play.player, line))))
        .breaks_unseen("large board", with!(record = counts_up_to_the_row))
        .showing("any loop shows")
        .done();
    IS_OVER.store(true, Ordering::SeqCst);
}

fn crosses_row_and_column(tracker: &mut Tracker, play: Play) {
    tracker.add(play.player, Line::Row(play.column));
    tracker.add(play.player, Line::Column(play.row));
}

fn credits_x(tracker: &mut Tracker, play: Play) {
    through(play).for_each(|line| tracker.add(Player::X, line));
}

fn searches(tracker: &mut Tracker, play: Play) {
    by_searching(tracker.size(), play).for_each(|line| tracker.add(play.player, line));
}

fn on_a_copy(tracker: &mut Tracker, play: Play) {
    let mut next = tracker.clone();
    record(&mut next, play);
    *tracker = next;
}

fn only_the_row(tracker: &mut Tracker, play: Play) {
    tracker.add(play.player, Line::Row(play.row));
}

fn forgets_the_anti_diagonal(tracker: &mut Tracker, play: Play) {
    record(tracker, Play { on_anti_diagonal: false, ..play });
}

fn knows_the_size(tracker: &mut Tracker, play: Play) {
    record(tracker, Play { on_anti_diagonal: play.row + play.column == 2, ..play });
}

fn searches_for_the_centre(tracker: &mut Tracker, play: Play) {
    if play.on_diagonal && play.on_anti_diagonal {
        searches(tracker, play);
    } else {
        record(tracker, play);
    }
}

fn numbers_rows_in_a_byte(tracker: &mut Tracker, play: Play) {
    record(tracker, Play { row: usize::from(play.row as u8), ..play });
}

fn counts_up_to_the_row(tracker: &mut Tracker, play: Play) {
    let row = (0..tracker.size()).find(|&row| row == play.row || IS_OVER.load(Ordering::SeqCst));
    record(tracker, Play { row: row.expect("it is on the board"), ..play });
}
