//! The game that a new pack is about.

use std::path::Path;

use checker::exit::Error;
use lesson_kit::text;
use parcel::Files;
use toml::Table;

use super::workspace;
use crate::catalog::Catalog;

/// Every project has `fn random_play() -> RandomPlay<ITS_GAME>`.
const BEFORE_THE_TYPE: &str = "fn random_play() -> RandomPlay<";
/// Only a project's window and its tools need these.
const NOT_FOR_THE_GAME: [&str; 2] = ["lab", "workshop"];
/// It is in no crate of its own.
const PADDLE: &str = "state_core::paddle::Paddle";

pub(crate) struct Game {
    /// The path of its type, such as `snake::Snake`.
    pub(crate) path: String,
    /// The crate of a teacher's own game, which the pack gets a copy of.
    pub(crate) files: Files,
}

impl Game {
    /// `name` is one of the course's games, or the folder of a project.
    pub(crate) fn named(catalog: &Catalog, name: &str, shared: &Table) -> Result<Self, Error> {
        let is_a_lesson = |type_name: &str| !type_name.contains('<');
        let games = Vec::from_iter(
            catalog.syllabus.game_names.iter().filter(|it| is_a_lesson(&it.type_name)),
        );
        match games.iter().find(|game| game.name.eq_ignore_ascii_case(name)) {
            Some(game) => Ok(Self { path: public_path(&game.type_name), files: Files::new() }),
            None if Path::new(name).join("tools/serve.rs").is_file() => {
                Self::of_project(name.as_ref(), shared)
            }
            None => {
                let unknown =
                    text::unknown("game", name, &Vec::from_iter(games.iter().map(|it| &it.name)));
                Err(Error::Unusable(format!(
                    "{unknown}, or the folder of a game that `cargo course new` made"
                )))
            }
        }
    }

    fn of_project(folder: &Path, shared: &Table) -> Result<Self, Error> {
        let unusable = |why: &str| Error::Unusable(format!("{}: {why}", folder.display()));
        let manifest = workspace::read(&folder.join("Cargo.toml"))?;
        let package = manifest.get("package").and_then(|it| it.get("name")?.as_str());
        let package = package.ok_or_else(|| unusable("Cargo.toml gives the package no name"))?;

        let is_the_game = |path: &str| {
            (path.starts_with("src/") && path != "src/main.rs") || path.starts_with("replays/")
        };
        let mut files =
            parcel::read_all(folder, is_the_game).map_err(|why| unusable(&why.to_string()))?;
        let type_in = |bytes: &Vec<u8>| {
            Some(
                str::from_utf8(bytes)
                    .ok()?
                    .split_once(BEFORE_THE_TYPE)?
                    .1
                    .split_once('>')?
                    .0
                    .to_owned(),
            )
        };
        let name = files
            .values()
            .find_map(type_in)
            .ok_or_else(|| unusable(&format!("`src` has no `{BEFORE_THE_TYPE}YourGame>`")))?;

        let mut own = format!(
            "[package]\nname = {package:?}\nedition = \"2024\"\npublish = false\n\n[dependencies]\n"
        );
        let dependencies =
            manifest.get("dependencies").and_then(|it| it.as_table()).into_iter().flatten();
        for (name, source) in
            dependencies.filter(|(name, _)| !NOT_FOR_THE_GAME.contains(&name.as_str()))
        {
            own += &match shared.contains_key(name) {
                true => format!("{name}.workspace = true\n"),
                false => format!("{name} = {source}\n"),
            };
        }
        files.insert("Cargo.toml".to_owned(), own.into());
        let files =
            files.into_iter().map(|(path, bytes)| (format!("crates/{package}/{path}"), bytes));
        Ok(Self { path: format!("{}::{name}", package.replace('-', "_")), files: files.collect() })
    }

    pub(crate) fn package(&self) -> String {
        self.path.split("::").next().unwrap_or_default().replace('_', "-")
    }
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
