//! Tells a file that nobody has touched, whichever release handed it out.

use lesson_kit::exercise::Exercise;
use xxhash_rust::xxh3::xxh3_64;

use crate::checkout::Checkout;

/// In a pack's folder. Each line is an exercise's id, and the hash of a starter that it once had.
const EARLIER: &str = "earlier-starters.txt";

pub(crate) fn is_untouched(checkout: &Checkout, exercise: &Exercise, text: &str) -> bool {
    text == exercise.starter || {
        let file = format!("crates/{}/{EARLIER}", checkout.syllabus().pack_of(exercise));
        let line = format!("{} {:016x}", exercise.id, xxh3_64(text.as_bytes()));
        checkout.read(&file).is_ok_and(|earlier| earlier.lines().any(|it| it == line))
    }
}
