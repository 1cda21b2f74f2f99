//! Recognises a starter that nobody has edited, from this release or an earlier one.

use lesson_kit::exercise::Exercise;
use xxhash_rust::xxh3::xxh3_64;

use crate::checkout::Checkout;

pub fn is_untouched(checkout: &Checkout, exercise: &Exercise, text: &str) -> bool {
    // The task's comment is ignored, so that a correction of it needs no entry in the list.
    without_the_task(text).eq(without_the_task(exercise.starter)) || {
        let line = line_for(exercise, text);
        let earlier = checkout.read(&list_for(checkout, exercise));
        earlier.is_ok_and(|earlier| earlier.lines().any(|it| it == line))
    }
}

/// The file that has a line for each starter that the pack's exercises once had.
pub fn list_for(checkout: &Checkout, exercise: &Exercise) -> String {
    format!("crates/{}/earlier-starters.txt", checkout.syllabus().pack_of(exercise))
}

pub fn line_for(exercise: &Exercise, starter: &str) -> String {
    format!("{} {:016x}", exercise.id, xxh3_64(starter.as_bytes()))
}

fn without_the_task(text: &str) -> impl Iterator<Item = &str> {
    text.lines().skip_while(|line| line.starts_with("//!"))
}
