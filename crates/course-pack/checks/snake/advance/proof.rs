use snake::Body;
use snake::rules::advance;
use state_core::Cell;

use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(advance)
        .breaks("The set gains the new head", with!(advance = forgets_the_set))
        .showing("`body.taken` afterwards")
        .breaks("The head may take the cell", with!(advance = head_first))
        .breaks("new head of the deque", with!(advance = adds_at_the_back))
        .breaks("does not grow loses its tail", with!(advance = grows_the_wrong_way_round))
        .breaks("keeps its tail", with!(advance = |body, target, _| advance(body, target, false)))
        .breaks("The set loses just", with!(advance = leaves_the_tail_in_the_set))
        .breaks("The set loses just", with!(advance = always_frees_the_tail))
        .breaks_unseen("A long snake costs", with!(advance = rebuilds_the_set))
        .showing("12 is plenty")
        .breaks_unseen("A long snake costs", with!(advance = copies_the_deque))
        .showing("copied or rebuilt")
        .breaks_unseen("A long snake costs", with!(advance = rebuilds_to_grow))
        .breaks_unseen("A long snake costs", with!(advance = rebuilds_behind_the_tail))
        .breaks_unseen("A long snake costs", with!(advance = finds_the_tail_in_a_copy))
        .breaks_unseen("A long snake costs", with!(advance = straightens_the_deque))
        .showing("shifted the cells")
        .breaks_unseen("A long snake costs", with!(advance = sifts_the_set))
        .showing("went through the set")
        .breaks_unseen("any size", with!(advance = always_keeps_a_neck))
        .showing("body = [[1, 0]]")
        .right(with!(advance = turns_the_ring))
        .right(with!(advance = head_first_and_again))
        .done();
}

fn forgets_the_set(body: &mut Body, target: Cell, grows: bool) {
    body.order.push_front(target);
    body.order.truncate(body.order.len() - usize::from(!grows));
}

fn head_first(body: &mut Body, target: Cell, grows: bool) {
    body.taken.insert(target);
    if !grows {
        body.taken.remove(&body.tail());
    }
    forgets_the_set(body, target, grows);
}

fn rebuilds_the_set(body: &mut Body, target: Cell, grows: bool) {
    forgets_the_set(body, target, grows);
    body.taken = body.order.iter().copied().collect();
}

fn copies_the_deque(body: &mut Body, target: Cell, grows: bool) {
    body.order = body.order.clone();
    head_first_and_again(body, target, grows);
}

fn head_first_and_again(body: &mut Body, target: Cell, grows: bool) {
    head_first(body, target, grows);
    body.taken.insert(target);
}

fn finds_the_tail_in_a_copy(body: &mut Body, target: Cell, grows: bool) {
    if !grows && let Some(tail) = body.order.clone().pop_back() {
        body.taken.remove(&tail);
    }
    body.taken.insert(target);
    forgets_the_set(body, target, grows);
}

fn sifts_the_set(body: &mut Body, target: Cell, grows: bool) {
    let tail = body.tail();
    body.taken.retain(|it| grows || it.column != tail.column || it.row != tail.row);
    body.taken.insert(target);
    forgets_the_set(body, target, grows);
}

fn adds_at_the_back(body: &mut Body, target: Cell, _: bool) {
    body.order.push_back(target);
}

fn grows_the_wrong_way_round(body: &mut Body, target: Cell, grows: bool) {
    advance(body, target, !grows);
}

fn leaves_the_tail_in_the_set(body: &mut Body, target: Cell, grows: bool) {
    forgets_the_set(body, target, grows);
    body.taken.insert(target);
}

fn always_frees_the_tail(body: &mut Body, target: Cell, grows: bool) {
    body.taken.remove(&body.tail());
    advance(body, target, grows);
}

fn rebuilds_to_grow(body: &mut Body, target: Cell, grows: bool) {
    if grows {
        rebuilds_the_set(body, target, grows);
    } else {
        advance(body, target, grows);
    }
}

fn rebuilds_behind_the_tail(body: &mut Body, target: Cell, grows: bool) {
    if target == body.tail() {
        rebuilds_the_set(body, target, grows);
    } else {
        advance(body, target, grows);
    }
}

fn straightens_the_deque(body: &mut Body, target: Cell, grows: bool) {
    advance(body, target, grows);
    body.order.make_contiguous();
}

fn turns_the_ring(body: &mut Body, target: Cell, grows: bool) {
    if target == body.tail() {
        return body.order.rotate_right(1);
    }
    head_first(body, target, grows);
}

fn always_keeps_a_neck(body: &mut Body, target: Cell, grows: bool) {
    advance(body, target, grows || body.order.len() == 1);
}
