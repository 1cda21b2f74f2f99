//! Windows takes a program with one of these words in its name for an installer, and starts it only
//! for an administrator (error 740). Cargo names programs after packages and their tests.

/// Each word, and a spelling that Windows does not match.
const WORDS: [(&str, &str); 5] = [
    ("instal", "in-stal"),
    ("patch", "pat-ch"),
    ("setup", "set-up"),
    ("update", "up-date"),
    ("upgrade", "up-grade"),
];

/// Why Windows would not start a program that is named after this.
pub fn objection_to(name: &str) -> Option<String> {
    let (word, _) = WORDS.iter().find(|(word, _)| name.to_lowercase().contains(word))?;
    Some(format!("Windows starts a program with \"{word}\" in its name only for an administrator"))
}

/// A lowercase name, with a hyphen in each such word.
pub(crate) fn hyphenate(name: &str) -> String {
    WORDS.iter().fold(name.to_owned(), |name, (word, safe)| name.replace(word, safe))
}
