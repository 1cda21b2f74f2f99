//! The kinds of decision that a game has. Rust cannot list an enum's variants, so the source is read.

use std::fs;
use std::path::Path;

use crate::source;

/// As in `Decision::Rest`: the variants of this type, and of every enum that it holds.
pub(super) fn of(type_name: &str, source: &Path) -> Vec<String> {
    let words = words_in(source);
    let mut names: Vec<String> = source::words(type_name);
    let (mut kinds, mut done) = (Vec::new(), 0);
    while let Some(name) = names.get(done).cloned() {
        done += 1;
        let prints_its_own_way = words.windows(3).any(|it| it == ["Debug", "for", &name]);
        let is_it = |it: &[String]| (it[0] == "enum" || it[0] == "struct") && it[1] == name;
        let Some(at) = words.windows(2).position(is_it).filter(|_| !prints_its_own_way) else {
            continue;
        };
        for (word, depth) in body(&words[at + 2..]) {
            if depth == 1 && words[at] == "enum" {
                kinds.push(format!("{name}::{word}"));
            } else if !names.contains(word) {
                names.push(word.clone());
            }
        }
    }
    kinds
}

/// The names within the first pair of brackets, each with how deep it stands.
fn body(words: &[String]) -> Vec<(&String, usize)> {
    let (mut names, mut depth) = (Vec::new(), 0);
    for word in words {
        match word.as_str() {
            "{" | "(" | "[" => depth += 1,
            "}" | ")" | "]" | ";" if depth <= 1 => break,
            "}" | ")" | "]" => depth -= 1,
            _ if depth > 0 && source::is_name(word) => names.push((word, depth)),
            _ => {}
        }
    }
    names
}

fn words_in(path: &Path) -> Vec<String> {
    if path.extension().is_some_and(|end| end == "rs") {
        return source::words(&fs::read_to_string(path).unwrap_or_default());
    }
    let mut inside =
        Vec::from_iter(fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.path()));
    inside.sort();
    inside.iter().flat_map(|path| words_in(path)).collect()
}
