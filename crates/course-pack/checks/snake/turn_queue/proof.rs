use std::collections::VecDeque;

use state_core::Direction;

use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(queue_turn, next_turn)
        .breaks("A full queue drops", mistake("unbounded-queue"))
        .breaks("costs no tick", with!(next_turn = |queue, _| queue.pop_front()))
        .breaks("A key joins the back", with!(queue_turn = |queue, key, _| queue.push_front(key)))
        .breaks("A full queue drops", with!(queue_turn = holds_one_too_many))
        .breaks("grows by one key", with!(queue_turn = holds_one_too_few))
        .breaks("grows by one key", with!(queue_turn = holds_two))
        .breaks("Any key is stored", with!(queue_turn = refuses_a_reversal))
        .breaks("takes the oldest turn", with!(next_turn = takes_the_newest))
        .breaks("the wishes behind it stay", with!(next_turn = empties_the_queue))
        .breaks("the wishes behind it stay", with!(next_turn = sweeps_out_every_useless_key))
        .breaks("skipped leaves the queue", with!(next_turn = takes_only_the_turn))
        .breaks_unseen("grows by one key", with!(queue_turn = counts_room_in_32_bits))
        .showing("limit 4294967295")
        .breaks_unseen("costs no tick", with!(next_turn = looks_at_four_keys))
        .right(with!(queue_turn = push_then_trim, next_turn = find_then_drain))
        .done();
}

fn push_then_trim(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    queue.push_back(key);
    queue.truncate(limit);
}

fn find_then_drain(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    let useless = queue.iter().take_while(|wish| [moving, moving.opposite()].contains(wish));
    queue.drain(..useless.count());
    queue.pop_front()
}

fn sweeps_out_every_useless_key(
    queue: &mut VecDeque<Direction>,
    moving: Direction,
) -> Option<Direction> {
    queue.retain(|wish| ![moving, moving.opposite()].contains(wish));
    queue.pop_front()
}

fn takes_only_the_turn(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    let place = queue.iter().position(|wish| ![moving, moving.opposite()].contains(wish))?;
    queue.remove(place)
}

fn holds_one_too_many(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    push_then_trim(queue, key, limit + 1);
}

fn holds_one_too_few(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    push_then_trim(queue, key, limit - 1);
}

fn holds_two(queue: &mut VecDeque<Direction>, key: Direction, _: usize) {
    push_then_trim(queue, key, 2);
}

fn refuses_a_reversal(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    if queue.back() != Some(&key.opposite()) {
        push_then_trim(queue, key, limit);
    }
}

fn takes_the_newest(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    queue.make_contiguous().reverse();
    find_then_drain(queue, moving)
}

fn empties_the_queue(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    find_then_drain(&mut std::mem::take(queue), moving)
}

fn counts_room_in_32_bits(queue: &mut VecDeque<Direction>, key: Direction, limit: usize) {
    if (queue.len() as i32) < limit as i32 {
        queue.push_back(key);
    }
}

fn looks_at_four_keys(queue: &mut VecDeque<Direction>, moving: Direction) -> Option<Direction> {
    let mut wishes = std::iter::from_fn(|| queue.pop_front()).take(4);
    wishes.find(|wish| ![moving, moving.opposite()].contains(wish))
}
