//! Which exercises a student means by what they typed.

use lesson_kit::exercise::Exercise;
use lesson_kit::text;

use crate::exit::Error;
use crate::syllabus::{Chapter, Syllabus};

/// The exercise with this id, name or file.
pub fn find(syllabus: &Syllabus, name: &str) -> Result<&'static Exercise, Error> {
    match select(syllabus, name)?[..] {
        [exercise] => Ok(exercise),
        ref lesson => {
            let ids: Vec<&str> = lesson.iter().map(|exercise| exercise.id).collect();
            Err(Error::Unusable(format!("`{name}` is a lesson. Name one of {}", ids.join(", "))))
        }
    }
}

/// The same, or all the exercises of a lesson.
pub fn select(syllabus: &Syllabus, name: &str) -> Result<Vec<&'static Exercise>, Error> {
    let wanted = plain(name);
    // A path may start from anywhere: above the checkout, or down in the lesson's own folder.
    let tail = format!("/{}", wanted.trim_start_matches(['.', '/']));
    let leads_to = |path: String| tail.ends_with(&path) || path.ends_with(&tail);
    let is_meant = |it: &&Exercise| {
        it.id == wanted
            || leads_to(format!("/{}", plain(&it.file())))
            || leads_to(format!("/crates/{}", it.lesson()))
    };
    let mut found: Vec<_> = syllabus.exercises().filter(is_meant).collect();
    // The course may gain a name that a teacher's pack has already. The pack comes later, and keeps it.
    let pack = syllabus.pack_of(found.last().ok_or_else(|| unknown(syllabus, name))?);
    found.retain(|it| syllabus.pack_of(it) == pack);
    Ok(found)
}

fn plain(name: &str) -> String {
    let name = name.to_lowercase().replace('_', "-").replace('\\', "/");
    name.trim_end_matches(".rs").trim_end_matches('/').to_owned()
}

fn unknown(syllabus: &Syllabus, name: &str) -> Error {
    let name = text::abridged(name, 60);
    let wanted = plain(&name);
    let last_part = wanted.rsplit('/').next().unwrap_or_default();
    let likeness = strsim::normalized_damerau_levenshtein;
    let guesses = syllabus.exercises().flat_map(|it| {
        let is_part = last_part.len() >= 3
            && it.name().contains(last_part)
            && !it.lesson().contains(last_part);
        let by_name = likeness(last_part, it.name()).max(f64::from(is_part));
        let by_id = likeness(&wanted, it.id);
        let score = if last_part == wanted { by_name } else { by_name.midpoint(by_id) };
        [(score, it.id), (likeness(&wanted, it.lesson()), it.lesson())]
    });
    let best = guesses.filter(|(score, _)| *score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0));
    let guess = best.map(|(_, id)| id).or_else(|| by_number_or_game(syllabus, &wanted));
    let guess = guess.map(|id| format!(" Did you mean `{id}`?")).unwrap_or_default();
    let name = text::printable(&name);
    Error::Unusable(format!(
        "there is no exercise `{name}`.{guess} `cargo course list` shows them all."
    ))
}

/// The lesson that has this number, or the game of this name.
fn by_number_or_game(syllabus: &Syllabus, name: &str) -> Option<&'static str> {
    let has_game = |it: &&Exercise| syllabus.name_in_lab(it.kind) == Some(name);
    let is_meant = |(number, chapter): &(usize, &Chapter)| {
        number.to_string() == name || chapter.exercises.iter().any(has_game)
    };
    (1..).zip(&syllabus.chapters).find(is_meant)?.1.exercises.first().map(|it| it.lesson())
}
