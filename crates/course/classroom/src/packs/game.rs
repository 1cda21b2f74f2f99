//! The game that a new pack is about.

use std::path::Path;

use checker::exit::Error;
use checker::manifest;
use lesson_kit::text;
use parcel::Files;
use toml::{Table, Value};

use crate::exercise_bank::ExerciseBank;

/// Every project has `fn random_play() -> RandomPlay<ITS_GAME>`.
const BEFORE_THE_TYPE: &str = "fn random_play() -> RandomPlay<";
/// Only a project's window and its tools need these.
const NOT_FOR_THE_GAME: [&str; 2] = ["lab", "workshop"];
/// It is in no crate of its own.
const PADDLE: &str = "state_core::paddle::Paddle";

pub(crate) struct PackGame {
    /// The path of its type, such as `snake::Snake`.
    pub(crate) path: String,
    /// The crate of a teacher's own game, which the pack gets a copy of.
    pub(crate) files: Files,
}

impl PackGame {
    /// `name` is one of the course's games, or the folder of a project.
    pub(crate) fn named(bank: &ExerciseBank, name: &str, shared: &Table) -> Result<Self, Error> {
        let games = bank.syllabus.game_names.iter();
        let lessons = Vec::from_iter(games.filter(|it| !it.type_name.contains('<')));
        if let Some(game) = lessons.iter().find(|game| game.name.eq_ignore_ascii_case(name)) {
            return Ok(Self { path: public_path(&game.type_name), files: Files::new() });
        } else if Path::new(name).join("tools/serve.rs").is_file() {
            return Self::of_project(name.as_ref(), shared);
        }
        let unknown =
            text::unknown("game", name, &Vec::from_iter(lessons.iter().map(|it| &it.name)));
        let why = format!("{unknown}, or the folder of a game that `cargo course new` made");
        Err(Error::Unusable(why))
    }

    fn of_project(folder: &Path, shared: &Table) -> Result<Self, Error> {
        let unusable = |why: &str| Error::Unusable(format!("{}: {why}", folder.display()));
        let manifest = manifest::read(&folder.join("Cargo.toml"))?;
        let package = manifest.get("package").and_then(|it| it.get("name")?.as_str());
        let package = package.ok_or_else(|| unusable("Cargo.toml gives the package no name"))?;

        let is_the_game = |path: &str| {
            (path.starts_with("src/") && path != "src/main.rs") || path.starts_with("replays/")
        };
        let mut files =
            parcel::read_all(folder, is_the_game).map_err(|why| unusable(&why.to_string()))?;
        let type_in = |bytes: &Vec<u8>| {
            let (_, rest) = str::from_utf8(bytes).ok()?.split_once(BEFORE_THE_TYPE)?;
            rest.split_once('>').map(|(name, _)| name.to_owned())
        };
        let Some(name) = files.values().find_map(type_in) else {
            return Err(unusable(&format!("`src` has no `{BEFORE_THE_TYPE}YourGame>`")));
        };
        files.insert("Cargo.toml".to_owned(), manifest_of_copy(package, &manifest, shared).into());
        let files = parcel::in_folder(&format!("crates/{package}"), files);
        Ok(Self { path: format!("{}::{name}", package.replace('-', "_")), files })
    }

    pub(crate) fn package(&self) -> String {
        self.path.split("::").next().unwrap_or_default().replace('_', "-")
    }
}

/// A project's manifest, for its copy in a pack. What is optional stays so.
fn manifest_of_copy(package: &str, project: &Table, shared: &Table) -> String {
    let entries = |table| project.get(table).and_then(Value::as_table).into_iter().flatten();
    let mut text = format!("[package]\nname = {package:?}\nedition = \"2024\"\npublish = false\n");

    text += "\n[features]\n";
    for (name, parts) in entries("features") {
        let parts = parts.as_array().into_iter().flatten().filter_map(Value::as_str);
        let kept = Vec::from_iter(parts.filter(|part| is_for_the_game(part)));
        text += &format!("{name:?} = {}\n", Value::from(kept));
    }
    text += "\n[dependencies]\n";
    for (name, source) in entries("dependencies").filter(|(name, _)| is_for_the_game(name)) {
        let source = if shared.contains_key(name) { inherited(source) } else { source.clone() };
        text += &format!("{name} = {source}\n");
    }
    text
}

/// Takes a dependency's name, or a part of a feature such as `dep:lab` or `lab?/x11`.
fn is_for_the_game(part: &str) -> bool {
    let name = part.trim_start_matches("dep:").split(['?', '/']).next().unwrap_or_default();
    !NOT_FOR_THE_GAME.contains(&name)
}

/// The workspace's dependency, with the two keys that Cargo lets a member add to one.
fn inherited(source: &Value) -> Value {
    let mut table = Table::from_iter([("workspace".to_owned(), true.into())]);
    for key in ["optional", "features"] {
        table.extend(source.get(key).map(|value| (key.to_owned(), value.clone())));
    }
    table.into()
}

/// A lesson's crate has its game at the top, whichever module defines it.
fn public_path(type_name: &str) -> String {
    match type_name.split_once("::").zip(type_name.rsplit_once("::")) {
        Some(((package, _), (_, name))) if !PADDLE.starts_with(package) => {
            format!("{package}::{name}")
        }
        _ => PADDLE.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_needs_no_more_and_no_less_than_its_project() {
        let project = toml::toml! {
            [features]
            window = ["dep:lab", "lab?/x11", "dep:bevy"]

            [dependencies]
            bevy = { version = "0.19", default-features = false, optional = true }
            lab = { path = "../course/lab", optional = true }
            rand = "0.9"
            serde = { version = "1.0", features = ["rc"] }
        };
        let shared = toml::toml! { bevy = "0.19.1" serde = "1.0.230" };
        let mut copy: Table = manifest_of_copy("frog", &project, &shared).parse().unwrap();
        copy.remove("package");
        let expected = toml::toml! {
            [features]
            window = ["dep:bevy"]

            [dependencies]
            bevy = { workspace = true, optional = true }
            rand = "0.9"
            serde = { workspace = true, features = ["rc"] }
        };
        assert_eq!(copy, expected);
    }
}
