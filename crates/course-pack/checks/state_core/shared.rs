//! What the checks of `state-core` share.

use lesson_kit::MAX_SIDE;
use lesson_kit::exercise::Kind;
use state_core::Verdict;

pub(super) const LIBRARY: &[&str] = &[
    include_str!("../../../state-core/src/paddle.rs"),
    include_str!("../../../state-core/tests/walks.rs"),
];
pub(super) const SHORTCUTS: &[&str] = &[
    "paddle::wished_step",
    "paddle::moved_paddle",
    "paddle::Rules",
    "paddle::Paddle",
    "course_pack",
];
pub(super) const USUAL_WIDTH: i32 = 10;
pub(super) const WIDTHS: [i32; 6] = [USUAL_WIDTH, 5, 3, 2, 24, MAX_SIDE];
pub(super) const RULE: Kind = Kind::Rule { game: "state_core::paddle::Paddle" };

/// Every column of a narrow row. Of a wide one, those at its ends and around its middle.
pub(super) fn columns(width: i32) -> Vec<i32> {
    let is_near = |column: i32, place: i32| column.abs_diff(place) <= 2;
    let is_tried =
        |&it: &i32| width <= 24 || [0, width / 2, width - 1].iter().any(|&at| is_near(it, at));
    (0..width).filter(is_tried).collect()
}

// Two parts of a student's verdict. Its wording is their own, so it is never compared whole.

pub(super) fn holds<Case>(_: &Case, verdict: &Verdict) -> bool {
    verdict.is_ok()
}

pub(super) fn is_silent<Case>(_: &Case, verdict: &Verdict) -> bool {
    verdict.as_ref().is_err_and(|message| message.trim().is_empty())
}
