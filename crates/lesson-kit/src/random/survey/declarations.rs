//! Reads the declarations of a type, and of the types that it holds, from a game's source.

use std::fs;
use std::path::Path;

use crate::source;

/// A struct, or a variant of an enum.
pub(super) struct Declaration {
    pub(super) type_name: String,
    /// The word that `Debug` prints.
    pub(super) name: String,
    pub(super) is_variant: bool,
    pub(super) fields: Vec<FieldType>,
}

pub(super) struct FieldType {
    /// The words of its declaration, among which are the types that it can hold.
    pub(super) names: Vec<String>,
    /// It names a type parameter, such as `T`.
    pub(super) is_generic: bool,
}

pub(super) fn declarations_of(top: &FieldType, source: &Path) -> Vec<Declaration> {
    let words = words_in(source);
    let (mut names, mut all, mut done) = (top.names.clone(), Vec::new(), 0);
    while let Some(name) = names.get(done).cloned() {
        if !names[..done].contains(&name) {
            let found = declared(&name, &words);
            names.extend(found.iter().flat_map(|it| &it.fields).flat_map(|it| it.names.clone()));
            all.extend(found);
        }
        done += 1;
    }
    all
}

/// Nothing for a type that is declared elsewhere, or whose `Debug` is written by hand.
fn declared(type_name: &str, words: &[String]) -> Vec<Declaration> {
    let has_own_debug = words.windows(3).any(|it| it == ["Debug", "for", type_name]);
    let is_it = |it: &[String]| (it[0] == "enum" || it[0] == "struct") && it[1] == type_name;
    let Some(at) = words.windows(2).position(is_it).filter(|_| !has_own_debug) else {
        return Vec::new();
    };
    let (is_variant, (generics, parts)) = (words[at] == "enum", split(&words[at + 2..]));
    let field = |words: &[String]| {
        let names = words.iter().filter(|word| source::is_name(word));
        FieldType {
            is_generic: names.clone().any(|name| generics.contains(name)),
            names: names.map(|it| if it == "Self" { type_name } else { it }.to_owned()).collect(),
        }
    };
    let declaration = |name: &str, fields: Vec<&[String]>| Declaration {
        type_name: type_name.to_owned(),
        name: name.to_owned(),
        is_variant,
        fields: fields.into_iter().map(field).collect(),
    };
    match is_variant {
        true => {
            parts.into_iter().map(|variant| declaration(&variant[0], split(variant).1)).collect()
        }
        false => vec![declaration(type_name, parts)],
    }
}

/// What stands before the first pair of brackets, and the parts between the commas within it.
/// No part is empty, or begins with an attribute.
fn split(words: &[String]) -> (&[String], Vec<&[String]>) {
    let end_of_head = words.iter().position(|word| ["{", "(", ";"].contains(&word.as_str()));
    let Some(open) = end_of_head.filter(|&at| words[at] != ";") else { return (&[], Vec::new()) };
    let (mut parts, mut start, mut brackets, mut angles) = (Vec::new(), open + 1, 0, 0_usize);
    for (at, word) in words.iter().enumerate().skip(open) {
        match word.as_str() {
            "{" | "(" | "[" => brackets += 1,
            "}" | ")" | "]" => brackets -= 1,
            "<" => angles += 1,
            _ if word.starts_with('>') => angles = angles.saturating_sub(word.len()),
            _ => {}
        }
        if brackets == 1 && word == "]" && words[start] == "#" {
            start = at + 1;
        } else if brackets == 0 || (brackets == 1 && angles == 0 && word == ",") {
            parts.extend(Some(&words[start..at]).filter(|part| !part.is_empty()));
            start = at + 1;
        }
        if brackets == 0 {
            break;
        }
    }
    (&words[..open], parts)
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
