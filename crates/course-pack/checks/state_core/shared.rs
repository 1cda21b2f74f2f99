//! What the checks of `state-core` share.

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
pub(super) const WIDTHS: [i32; 5] = [USUAL_WIDTH, 5, 3, 2, 24];
pub(super) const RULE: Kind = Kind::Rule { game: "state_core::paddle::Paddle" };

// Two parts of a student's verdict. Its wording is their own, so it is never compared whole.

pub(super) fn holds<Case>(_: &Case, verdict: &Verdict) -> bool {
    verdict.is_ok()
}

pub(super) fn is_silent<Case>(_: &Case, verdict: &Verdict) -> bool {
    verdict.as_ref().is_err_and(|message| message.trim().is_empty())
}
