//! Small pieces of the messages that people read.

use crate::data::{self, Data};

/// Says that `name` is no known `kind`, with the likely meaning and all that is allowed.
pub fn unknown(kind: &str, name: &str, allowed: &[impl AsRef<str>]) -> String {
    let name = abridged(name, 60);
    let allowed: Vec<&str> = allowed.iter().map(AsRef::as_ref).collect();
    let guess = nearest(&name, &allowed).map(|near| format!(" (did you mean `{near}`?)"));
    let list = if allowed.is_empty() { "none".to_owned() } else { allowed.join(", ") };
    format!("unknown {kind} `{}`{}; allowed: {list}", printable(&name), guess.unwrap_or_default())
}

fn nearest<'a>(name: &str, allowed: &[&'a str]) -> Option<&'a str> {
    let scored = allowed.iter().map(|&other| (strsim::jaro_winkler(name, other), other));
    scored
        .filter(|(score, _)| *score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, other)| other)
}

/// The first `most` characters of `text`, and "..." if there were more.
pub fn abridged(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The first few of `words`, each between backticks, and how many more there are.
pub(crate) fn listed(words: &[String]) -> String {
    const MOST: usize = 8;
    let shown: Vec<String> = words.iter().take(MOST).map(|word| format!("`{word}`")).collect();
    match words.len().saturating_sub(MOST) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// `text` with its control characters spelled out, so that a file cannot control a terminal.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spell).collect()
}

pub(crate) fn indented(text: &str) -> String {
    text.trim_end().lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

/// `words` in lines of at most `width` bytes. A longer word has a line to itself.
pub(crate) fn wrapped(words: impl IntoIterator<Item: AsRef<str>>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        let word = word.as_ref();
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A long line of a message as several, the later ones under its label. If there would be more than
/// `most`, the middle ones are left out.
pub(crate) fn folded(line: &str, most: usize) -> String {
    let mut lines = wrapped(line.split(' '), 80);
    if lines.len() > most {
        lines.splice(most / 2..lines.len() - most / 2, ["...".to_owned()]);
    }
    lines.join("\n          ")
}

/// Several pictures in a row, each under its title.
pub fn side_by_side(pictures: &[(&str, &str)]) -> String {
    let columns: Vec<Vec<&str>> = pictures
        .iter()
        .map(|(title, picture)| [*title].into_iter().chain(picture.lines()).collect())
        .collect();
    let widths: Vec<usize> = columns
        .iter()
        .map(|lines| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0))
        .collect();

    let mut joined = String::new();
    for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = String::new();
        for (lines, width) in columns.iter().zip(&widths) {
            let part = lines.get(row).unwrap_or(&"");
            line += part;
            line += &" ".repeat(width + 4 - part.chars().count());
        }
        joined += line.trim_end();
        joined.push('\n');
    }
    joined
}

/// A state's fields, one to a line, as `[start]` and `[expect]` would give them.
pub fn fields(state: &impl serde::Serialize) -> String {
    let state = Data::of(state);
    state.fields().map_or_else(|| format!("state = {state}\n"), |fields| data::lines(fields))
}

/// Any state as JSON on one line.
pub fn json(state: &impl serde::Serialize) -> String {
    serde_json::to_string(&Data::of(state)).expect("data has only text for keys")
}

/// A key's name as one word that means nothing else in a script. A key may be `-1`, or `Tick`.
pub(crate) fn word_for(name: &str) -> String {
    let word = name.to_lowercase().replace(char::is_whitespace, "").replace('#', "hash");
    let is_taken = word == "tick" || word.starts_with("tick*") || word.starts_with(['+', '-']);
    if is_taken { format!("key:{word}") } else { word }
}
