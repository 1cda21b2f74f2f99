//! A student's own project, which `course new` made.

use std::env;
use std::path::{Path, PathBuf};

use checker::cargo::{self, Build};
use checker::exit::Error;
use checker::manifest;

/// The program that holds the game, for the lab, the check and replays.
const SERVER: &str = "serve";
/// Cargo's options for the check. Its profile has a folder of its own, so no other build waits for it.
pub(crate) const OPTIMISED: [&str; 4] = [
    "--features=tools",
    "--profile=search",
    "--config=profile.search.inherits='dev'",
    "--config=profile.search.opt-level=2",
];

pub(crate) struct Project {
    pub(crate) root: PathBuf,
}

impl Project {
    /// The project that the current folder is in.
    pub(crate) fn find() -> Option<Self> {
        let here = env::current_dir().ok()?;
        let holds_server = |folder: &Path| folder.join(SERVER).with_extension("rs").is_file();
        // `tools` has a manifest of its own.
        let package =
            here.ancestors().find(|it| it.join("Cargo.toml").is_file() && !holds_server(it));
        let root = package.filter(|root| holds_server(&root.join("tools")));
        root.map(|root| Self { root: root.to_owned() })
    }

    pub(crate) fn required() -> Result<Self, Error> {
        let why = "this command is for a game of your own. Make one with `cargo course new PATH`, \
                   and run it in that folder";
        Self::find().ok_or_else(|| Error::Unusable(why.to_owned()))
    }

    pub(crate) fn name(&self) -> Result<String, Error> {
        let manifest = manifest::read(&self.root.join("Cargo.toml"))?;
        let name =
            manifest.get("package").and_then(|it| it.get("name")?.as_str()).map(str::to_owned);
        name.ok_or_else(|| Error::Unusable("Cargo.toml gives the package no name".to_owned()))
    }

    /// Builds the game with no Bevy.
    pub(crate) fn build(&self) -> Result<Build, Error> {
        cargo::build_program(cargo::quiet_build(&self.root).arg("--features=tools"), SERVER)
    }

    /// The same, optimised for a long search.
    pub(crate) fn build_optimised(&self) -> Result<Build, Error> {
        cargo::build_program(cargo::quiet_build(&self.root).args(OPTIMISED), SERVER)
    }
}
