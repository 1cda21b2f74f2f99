use crate::proving::{proof_of, with};

#[test]
fn the_check_is_sound() {
    proof_of!(moved_paddle)
        .breaks(
            "At the right end",
            with!(moved_paddle = |at, step, width| (at + step).clamp(0, width)),
        )
        .breaks("any width", with!(moved_paddle = |at, step, _| (at + step).clamp(0, 9)))
        .showing("on-the-board")
        .breaks("it can stay or leave", with!(moved_paddle = sticks_to_the_wall))
        .breaks(
            "At the left end",
            with!(moved_paddle = |at, step, width| (at + step).rem_euclid(width)),
        )
        .breaks(
            "At the left end",
            with!(moved_paddle = |at, step, width| (at + step).abs().min(width - 1)),
        )
        .breaks(
            "It can reach an end",
            with!(
                moved_paddle = |at, step, width| if (1..width).contains(&(at + step)) {
                    at + step
                } else {
                    at
                }
            ),
        )
        .breaks(
            "Away from the ends",
            with!(moved_paddle = |at, step, width| (at + (step | 1)).clamp(0, width - 1)),
        )
        .breaks_unseen(
            "any width",
            with!(moved_paddle = |at, step, width| (at + step).clamp(0, width.min(10) - 1)),
        )
        .breaks_unseen(
            "any width",
            with!(
                moved_paddle = |at, step, width| i32::from((at + step).clamp(0, width - 1) as u8)
            ),
        )
        .showing("width = 2048")
        .right(with!(moved_paddle = asks_first))
        .done();
}

fn sticks_to_the_wall(paddle: i32, step: i32, width: i32) -> i32 {
    if paddle == 0 || paddle == width - 1 { paddle } else { paddle + step }
}

fn asks_first(paddle: i32, step: i32, width: i32) -> i32 {
    if (0..width).contains(&(paddle + step)) { paddle + step } else { paddle }
}
