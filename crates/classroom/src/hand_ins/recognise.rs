//! Which exercise a file answers.

use lesson_kit::exercise::Exercise;

/// A starter's task ends with this and its id.
const SIGNATURE: &str = "cargo course check ";

/// A file's stem and its ending, in lower case. Some browsers and editors add `.txt` to `.rs`.
pub(super) fn split(name: &str) -> (String, String) {
    let name = name.to_lowercase().replace(".rs.txt", ".rs");
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    (stem.to_owned(), ending.to_owned())
}

/// `Turn-Queue (2).rs` is `turn_queue.rs`, downloaded twice.
pub(super) fn by_name(stem: &str, exercises: &[&'static Exercise]) -> Option<&'static Exercise> {
    let uncopied = stem.trim_end_matches(|it: char| it.is_ascii_digit() || " ()-_".contains(it));
    let uncopied = uncopied.trim_end_matches("copy").trim_end_matches([' ', '-', '_']);
    let named = |name: &str| exercises.iter().find(|it| it.name() == name.replace(['_', ' '], "-"));
    named(stem).or_else(|| named(uncopied)).copied()
}

pub(super) fn by_task(text: &str, exercises: &[&'static Exercise]) -> Option<&'static Exercise> {
    let mut task = text.lines().filter(|line| line.starts_with("//!"));
    let (_, rest) = task.find_map(|line| line.split_once(SIGNATURE))?;
    let id = rest.split(['`', ' ']).next()?;
    exercises.iter().find(|it| it.id == id).copied()
}
