//! Which of the files in an answer's folder belong to it.

use lesson_kit::source::words;

/// What one file of an answer names.
pub(super) struct Mentions {
    modules: Vec<String>,
    text: String,
}

impl Mentions {
    pub(super) fn of(text: &str) -> Self {
        let words = words(text);
        let declarations = words.windows(3).filter(|it| it[0] == "mod" && it[2] == ";");
        Self { modules: declarations.map(|it| it[1].clone()).collect(), text: text.to_owned() }
    }

    /// As `mod util;` names `util.rs` and `util/mod.rs`, and `include_str!("a.txt")` names `a.txt`.
    pub(super) fn names(&self, path: &str) -> bool {
        let module = path.strip_suffix("/mod.rs").or(path.strip_suffix(".rs"));
        let module = module.and_then(|it| it.rsplit('/').next());
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_quoted =
            ["\"", "/"].iter().any(|before| self.text.contains(&format!("{before}{name}\"")));
        is_plain(path) && (is_quoted || self.modules.iter().any(|it| Some(&**it) == module))
    }
}

/// Where a simulation's scenario is put. Its own name may not be one that this system can write.
pub(super) fn place_of_scenario(path: &str, number: usize) -> Option<String> {
    path.strip_prefix("replays/").filter(|it| it.ends_with(".toml") && !it.contains('/'))?;
    Some(if is_plain(path) { path.to_owned() } else { format!("replays/scenario-{number}.toml") })
}

fn is_plain(path: &str) -> bool {
    path.len() < 100 && path.chars().all(|it| it.is_alphanumeric() || " .-_/".contains(it))
}
