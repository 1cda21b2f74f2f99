//! Rewrites a parser's errors in words for someone who types a replay file.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, parse_document};

use crate::text;

const COMMAS: &str = "a cell or a list is written as in `[5, 3]`, and a number as in `1000.5`";

/// Whether any line gives `game`, or a number for `format`. Mistyped replays still do.
pub(super) fn is_meant_as_a_replay(text: &str) -> bool {
    let is_padding = |c: char| !c.is_alphanumeric() && c != '#';
    let mut fields = text.split(['\n', '\r']).filter_map(|line| line.split_once('='));
    fields.any(|(name, value)| {
        let is = |field| name.trim_matches(is_padding).eq_ignore_ascii_case(field);
        is("game") || (is("format") && value.trim_matches(is_padding).starts_with(char::is_numeric))
    })
}

/// Why the TOML cannot be read.
pub(super) fn on_syntax(text: &str, error: &toml::de::Error) -> String {
    let at = error.span().unwrap_or_default().start;
    let line_start = text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default().trim();

    let why = match bare_value_at(text, at) {
        Some(value) if value.contains(&at) || value.is_empty() => on_bare_value(&text[value]),
        Some(_) if text[at..].starts_with(',') => Some(COMMAS.to_owned()),
        _ => None,
    };
    let why = why.as_deref().unwrap_or(error.message());
    let also = if line.contains(['“', '”', '‘', '’']) {
        "; use straight quotes, not curly ones"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "; it has a no-break or other special space, so type its spaces again"
    } else {
        ""
    };
    format!("`{}` is not valid TOML: {why}{also}", text::abridged(line, 60))
}

/// The place of the value without quotes that holds this byte, or ends just before it.
fn bare_value_at(text: &str, at: usize) -> Option<Range<usize>> {
    let tokens: Vec<_> = Source::new(text).lex().collect();
    let mut found = None;
    let mut look = |event: Event| {
        let (start, end) = (event.span().start(), event.span().end());
        let is_bare = event.kind() == EventKind::Scalar && event.encoding().is_none();
        if is_bare && (start..=end).contains(&at) {
            found.get_or_insert(start..end);
        }
    };
    parse_document(&tokens, &mut look, &mut ());
    found
}

/// The parser guesses from the first letter, and so takes `null` for a mistyped `nan`.
fn on_bare_value(value: &str) -> Option<String> {
    let value = text::abridged(value, 60);
    let lower = value.to_lowercase();
    Some(match lower.trim_start_matches(['+', '-']) {
        "" => "a value is missing".to_owned(),
        "null" | "none" | "nil" | "nothing" | "undefined" => {
            "write \"none\", with its quotes, for a field that can be empty".to_owned()
        }
        "true" | "yes" | "on" => "write `true`, in lower case".to_owned(),
        "false" | "no" | "off" => "write `false`, in lower case".to_owned(),
        "nan" | "inf" | "infinity" => {
            "those numbers are written `nan`, `inf` and `-inf`".to_owned()
        }
        word if word.starts_with(char::is_alphabetic) => {
            format!("text needs quotes, as in \"{value}\"")
        }
        word if word.starts_with('(')
            || (word.starts_with(char::is_numeric) && word.contains(' ')) =>
        {
            COMMAS.to_owned()
        }
        _ => return None,
    })
}

/// Serde names Rust's types, which mean nothing to someone who is writing a file.
pub(super) fn in_plain_words(message: &str) -> String {
    let plain = [
        ("expected i32", "expected a whole number of at most 9 digits"),
        ("expected i64", "expected a whole number"),
        ("expected i128", "expected a smaller number"),
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected usize", "expected a whole number, 0 or more"),
        ("expected f64", "expected a number"),
        ("a sequence", "a list in [brackets]"),
        ("a string", "text in \"quotes\""),
        ("wanted string or table", "expected a word in \"quotes\""),
        ("type: map", "type: table"),
        ("type: sequence", "type: list"),
        (" as i128", ""),
        (" as u128", ""),
        ("a boolean", "true or false"),
        ("unknown variant", "unknown word"),
        ("floating point", "decimal"),
    ];
    plain.iter().fold(message.to_owned(), |message, (rust, words)| message.replace(rust, words))
}
