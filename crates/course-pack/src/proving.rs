//! What the proofs of every lesson share.

use lesson_kit::{Lesson, Swap};

pub(crate) fn mistake<G: Lesson>(name: &str) -> Swap<G> {
    G::mistakes().iter().find(|mistake| mistake.name == name).expect("a known mistake").swap
}

/// Makes a swap that puts these functions in the place of the library's.
macro_rules! with {
    ($($rule:ident = $answer:expr),+) => {
        |mut game| {
            $(game.rules.$rule = $answer;)+
            game
        }
    };
}
pub(crate) use with;

/// Begins the proof of an exercise whose starter and solution have these rules.
macro_rules! proof_of {
    ($($rule:ident),+) => {{
        crate::proving::count_bytes();
        lesson_kit::exercise::Proof::new(
            &super::EXERCISE,
            super::check,
            crate::proving::with!($($rule = super::starter::$rule),+),
            crate::proving::with!($($rule = super::solution::$rule),+),
        )
    }};
}
pub(crate) use proof_of;

pub(crate) fn count_bytes() {
    lesson_kit::exercise::count_bytes_with(|job| allocation_counter::measure(job).bytes_total);
}
