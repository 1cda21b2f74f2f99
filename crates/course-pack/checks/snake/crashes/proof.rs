use snake::Body;
use snake::rules::{Crashes, crashes};
use state_core::{Board, Cell};

use crate::proving::{mistake, proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(crashes)
        .breaks("A tail that is leaving is safe", mistake("tail-always-solid"))
        .breaks("A tail that stays is a crash", mistake("tail-always-free"))
        .breaks("A long snake costs", mistake("set-rebuilt-every-tick"))
        .showing("12 is plenty")
        .breaks("A long snake costs", with!(crashes = snake::lesson::crashes_by_list))
        .showing("one-lookup")
        .breaks("off the board", with!(crashes = forgets_two_walls))
        .showing("The shortest game that goes wrong")
        .breaks("An empty cell is safe", with!(crashes = fears_the_top_row))
        .breaks("own side", with!(crashes = frees_the_whole_body))
        .breaks("A tail that is leaving", with!(crashes = reads_grows_backwards))
        .breaks_unseen("A long snake costs", with!(crashes = clones_the_set))
        .showing("cloned the set")
        .breaks_unseen("A long snake costs", with!(crashes = walks_uncounted))
        .showing("never asked the set")
        .breaks_unseen("A long snake costs", with!(crashes = walks_once_taken))
        .breaks_unseen("A long snake costs", with!(crashes = clones_once_taken))
        .breaks_unseen("A long snake costs", with!(crashes = walks_uncounted_once_taken))
        .showing("looped over `body.order`")
        .breaks_unseen("A long snake costs", with!(crashes = finds_the_tail_in_a_copy))
        .showing("copied or rebuilt")
        .breaks_unseen("any size", with!(crashes = ends_on_a_full_board))
        .right(with!(crashes = with_a_small_list))
        .right(with!(crashes = with_early_returns))
        .done();
}

fn forgets_two_walls(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let is_outside = target.column >= board.width || target.row >= board.height;
    is_outside || (body.taken.contains(&target) && (grows || target != body.tail()))
}

fn clones_the_set(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let mut solid = body.taken.clone();
    if !grows {
        solid.remove(&body.tail());
    }
    !board.contains(target) || solid.contains(&target)
}

fn walks_uncounted(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let mut solid = body.order.iter().take(body.order.len() - usize::from(!grows));
    !board.contains(target) || solid.any(|it| (it.column, it.row) == (target.column, target.row))
}

fn with_early_returns(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    if !board.contains(target) {
        return true;
    }
    if body.order.back() == Some(&target) {
        return grows;
    }
    body.taken.contains(&target)
}

/// Cheap while the cell is free, and goes on to `rest` when it is taken.
fn once_taken(rest: Crashes, board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    !board.contains(target) || (body.taken.contains(&target) && rest(board, body, target, grows))
}

fn finds_the_tail_in_a_copy(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let mut cells: Vec<Cell> = body.order.iter().copied().collect();
    let makes_way = !grows && cells.pop() == Some(target);
    !board.contains(target) || (body.taken.contains(&target) && !makes_way)
}

fn fears_the_top_row(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    crashes(board, body, target, grows) || target.row == 0
}

fn frees_the_whole_body(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    !board.contains(target) || (grows && body.taken.contains(&target))
}

fn reads_grows_backwards(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    crashes(board, body, target, !grows)
}

fn walks_once_taken(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    once_taken(snake::lesson::crashes_by_list, board, body, target, grows)
}

fn clones_once_taken(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    once_taken(clones_the_set, board, body, target, grows)
}

fn walks_uncounted_once_taken(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    once_taken(walks_uncounted, board, body, target, grows)
}

/// It allocates, but no more for a long snake than for a short one.
fn with_a_small_list(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let leaving: Vec<Cell> = body.order.iter().rev().take(usize::from(!grows)).copied().collect();
    !leaving.contains(&target) && (body.taken.contains(&target) || !board.contains(target))
}

fn ends_on_a_full_board(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let is_full = body.order.len() == (board.width * board.height) as usize;
    is_full || crashes(board, body, target, grows)
}
