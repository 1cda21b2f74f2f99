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

/// `Turn-Queue (2).rs` is `turn_queue.rs`, downloaded twice. Of two with one name, it is the pack's.
pub(super) fn by_name(stem: &str, exercises: &[&'static Exercise]) -> Option<&'static Exercise> {
    let uncopied = stem.trim_end_matches(|it: char| it.is_ascii_digit() || " ()-_".contains(it));
    let uncopied = uncopied.trim_end_matches("copy").trim_end_matches([' ', '-', '_']);
    let named =
        |name: &str| exercises.iter().rfind(|it| it.name() == name.replace(['_', ' '], "-"));
    named(stem).or_else(|| named(uncopied)).copied()
}

/// The last exercise that is named in a longer stem, such as `ada_turn_queue`, and the rest of that.
pub(super) fn within(
    stem: &str,
    exercises: &[&'static Exercise],
) -> Option<(&'static Exercise, String)> {
    let words = Vec::from_iter(stem.split(['_', '-', ' ', '.']).filter(|it| !it.is_empty()));
    let place_of = |exercise: &&'static Exercise| {
        let length = exercise.name().split('-').count();
        let is_it = |run: &[&str]| run.join("-").eq_ignore_ascii_case(exercise.name());
        words.windows(length).rposition(is_it).map(|at| (at + length, length, *exercise))
    };
    let (end, length, exercise) =
        exercises.iter().filter_map(place_of).max_by_key(|it| (it.0, it.1))?;
    let mut rest = [&words[..end - length], &words[end..]].concat();
    // A browser adds `(1)` to a second download.
    rest.retain(|it| it.replace(char::is_numeric, "") != "()");
    Some((exercise, rest.join("_")))
}

pub(super) fn by_task(text: &str, exercises: &[&'static Exercise]) -> Option<&'static Exercise> {
    let mut task = text.lines().filter(|line| line.starts_with("//!"));
    let (_, rest) = task.find_map(|line| line.split_once(SIGNATURE))?;
    let id = rest.split(['`', ' ']).next()?;
    exercises.iter().find(|it| it.id == id).copied()
}
