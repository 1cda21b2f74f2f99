use state_core::paddle::{Side, wished_step};

use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(wished_step)
        .breaks("Many presses of one key", with!(wished_step = adds_them_up))
        .showing("left left tick")
        .breaks("The latest press wins", with!(wished_step = keeps_the_first))
        .breaks(
            "The latest press wins",
            with!(wished_step = |all, _, _| adds_them_up(all, false, false).signum()),
        )
        .breaks(
            "a held key gives the step",
            with!(wished_step = |all, _, _| wished_step(all, false, false)),
        )
        .breaks(
            "a held key gives the step",
            with!(wished_step = |all, left, right| wished_step(all, right, left)),
        )
        .breaks(
            "a held key gives the step",
            with!(wished_step = |all, left, _| wished_step(all, left, false)),
        )
        .breaks(
            "Two held keys cancel",
            with!(wished_step = |all, left, right| wished_step(all, left, right && !left)),
        )
        .breaks(
            "the paddle stays",
            with!(wished_step = |all, left, right| wished_step(all, left, right || !left)),
        )
        .breaks("held keys have no effect", with!(wished_step = cancels_out_first))
        .breaks("held keys have no effect", with!(wished_step = adds_the_held_keys))
        .breaks(
            "without a panic",
            with!(wished_step = |all, _, _| wished_step(&all[all.len() - 1..], false, false)),
        )
        .showing("presses = [], left_held = false")
        .breaks_unseen("The latest press wins", with!(wished_step = reads_only_a_hundred))
        .showing("Left,\n              ...\n")
        .right(with!(wished_step = by_overwriting))
        .done();
}

fn adds_them_up(presses: &[Side], _: bool, _: bool) -> i32 {
    presses.iter().map(|&side| if side == Side::Left { -1 } else { 1 }).sum()
}

fn keeps_the_first(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    wished_step(&presses[..presses.len().min(1)], left_held, right_held)
}

fn by_overwriting(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    let mut step = right_held as i32 - left_held as i32;
    for &side in presses {
        step = if side == Side::Left { -1 } else { 1 };
    }
    step
}

fn cancels_out_first(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    if left_held && right_held { 0 } else { wished_step(presses, left_held, right_held) }
}

fn adds_the_held_keys(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    wished_step(presses, false, false) + wished_step(&[], left_held, right_held)
}

fn reads_only_a_hundred(presses: &[Side], left_held: bool, right_held: bool) -> i32 {
    wished_step(&presses[..presses.len().min(100)], left_held, right_held)
}
