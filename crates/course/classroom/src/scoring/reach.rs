//! Whether an answer names anything that reaches outside its own program.
//!
//! It goes by names, so it is a reason to read a file. The guard is the sandbox.

use lesson_kit::source::words;

const MODULES: [&str; 5] = ["fs", "env", "process", "net", "os"];
const MACROS: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// Its tests count too, since they are compiled with it.
pub(super) fn reaches_outside(source: &str) -> bool {
    let words = words(source);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    (0..words.len()).any(|at| match &words[at..] {
        ["std", "::", "{", rest @ ..] => {
            rest.iter().take_while(|it| **it != ";").any(|it| MODULES.contains(it))
        }
        ["std", "::", name, ..] => MODULES.contains(name) || *name == "*",
        [name, "!", "(" | "[" | "{", ..] => MACROS.contains(name),
        ["std", "as", ..] | ["#", "[", "path", ..] => true,
        _ => false,
    })
}

#[test]
fn files_programs_and_the_network_are_seen_and_other_words_are_not() {
    for source in
        ["std::fs::read(a)", "use std::{iter, process as p};", "include!(\"a\")", "use std::*;"]
    {
        assert!(reaches_outside(source), "{source}");
    }
    for source in ["use std::{iter, mem}; let net = env.fs;", "env != 2 // std::fs", "\"std::fs\""]
    {
        assert!(!reaches_outside(source), "{source}");
    }
}
