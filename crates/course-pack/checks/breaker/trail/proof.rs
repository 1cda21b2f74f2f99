use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use breaker::rules::remember;
use state_core::Cell;

use crate::proving::{proof_of, with};

/// The answer that is stopped would otherwise keep a core busy until the last test ends.
static IS_OVER: AtomicBool = AtomicBool::new(false);

#[test]
fn the_check_is_sound() {
    proof_of!(remember)
        .breaks("keeps `length` cells", with!(remember = |trail, cell, _| trail.push_front(cell)))
        .breaks("The newest cell comes first", with!(remember = oldest_first))
        .breaks("grows by one cell", with!(remember = keeps_one_too_few))
        .breaks("keeps `length` cells", with!(remember = keeps_one_too_many))
        .breaks("grows by one cell", with!(remember = always_drops_one))
        .breaks("forgets its oldest cell", with!(remember = stops_when_full))
        .breaks("added again", with!(remember = skips_a_wait))
        .breaks("added again", with!(remember = forgets_an_earlier_visit))
        .breaks_unseen("A long trail costs", with!(remember = through_a_vec))
        .showing("1 is enough")
        .breaks_unseen("A long trail costs", with!(remember = shifts_while_growing))
        .breaks_unseen("A long trail costs", with!(remember = counts_a_copy))
        .showing("copied or rebuilt")
        .breaks_unseen("as large as 20,000", with!(remember = keeps_255_at_most))
        .right(with!(remember = splits_off_the_rest))
        .right(with!(remember = makes_room_first))
        .breaks_unseen("A long trail costs", with!(remember = counts_by_hand))
        .showing("calls on a full trail")
        .done();
    IS_OVER.store(true, Ordering::SeqCst);
}

fn oldest_first(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    trail.push_back(cell);
    if trail.len() > length {
        trail.pop_front();
    }
}

fn through_a_vec(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    let mut list = Vec::from(std::mem::take(trail));
    list.insert(0, cell);
    list.truncate(length);
    *trail = list.into();
}

fn makes_room_first(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    if trail.len() == length {
        trail.pop_back();
    }
    trail.insert(0, cell);
}

fn forgets_an_earlier_visit(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    if trail.len() > 1 && trail.back() == Some(&cell) {
        trail.pop_back();
    }
    remember(trail, cell, length);
}

fn counts_a_copy(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    let old = trail.clone();
    trail.push_front(cell);
    if old.len() == length {
        trail.pop_back();
    }
}

fn keeps_one_too_few(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    remember(trail, cell, length - 1);
}

fn keeps_one_too_many(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    remember(trail, cell, length + 1);
}

fn always_drops_one(trail: &mut VecDeque<Cell>, cell: Cell, _: usize) {
    remember(trail, cell, trail.len().max(1));
}

fn stops_when_full(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    if trail.len() < length {
        trail.push_front(cell);
    }
}

fn skips_a_wait(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    if trail.front() != Some(&cell) {
        remember(trail, cell, length);
    }
}

fn shifts_while_growing(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    if trail.len() < length {
        through_a_vec(trail, cell, length);
    } else {
        remember(trail, cell, length);
    }
}

fn splits_off_the_rest(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    trail.push_front(cell);
    drop(trail.split_off(length.min(trail.len())));
}

fn keeps_255_at_most(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    trail.push_front(cell);
    if trail.len() > length.min(255) {
        trail.pop_back();
    }
}

fn counts_by_hand(trail: &mut VecDeque<Cell>, cell: Cell, length: usize) {
    trail.push_front(cell);
    if IS_OVER.load(Ordering::SeqCst) || trail.iter().filter(|it| it.row >= 0).count() > length {
        trail.pop_back();
    }
}
