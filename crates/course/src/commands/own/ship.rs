//! Builds a project's game for a window, or for a web page.
//!
//! Both are built in the course's own target folder, where their libraries may be built already.

use std::env;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use checker::cargo::{self, Folders};
use checker::checkout::course_root;
use checker::child;
use checker::exit::{Error, Exit};

use crate::project::Project;

const WASM: &str = "wasm32-unknown-unknown";
const LEAVES_OUT_MAIN: &str = "This page plays the default game and does not run `src/main.rs`, so \
    any systems or settings of yours there are left out. `cargo course web --bevy` keeps them.";

pub(crate) fn play(project: &Project) -> Result<Exit, Error> {
    let game = build_on_bevy(project, &Folders::of(course_root()?)?, "window", &[])?;
    let (_folder, mut game) = crate::open_lab::copy_of(&game)?;
    // As under `cargo run`. Bevy looks for `assets` there.
    game.current_dir(&project.root).env("CARGO_MANIFEST_DIR", &project.root);
    match child::run(&mut game)?.success() {
        true => Ok(Exit::Success),
        false => Err(Error::AlreadyPrinted),
    }
}

pub(crate) fn web(project: &Project, uses_bevy: bool) -> Result<Exit, Error> {
    require_the_web_target(project)?;
    let (course, folders) = (course_root()?, Folders::of(course_root()?)?);
    let mut pack = folders.command("run", course);
    pack.args(["--locked", "--quiet"]);
    if uses_bevy {
        let wasm =
            build_on_bevy(project, &folders, "bevy-page", &["--profile=web", "--target", WASM])?;
        pack.args(["--manifest-path=lab/web/site/Cargo.toml", "--", "game"]).arg(wasm);
    } else {
        let wasm = build_without_bevy(project, &folders)?;
        pack.args(["--profile=course", "--package=packer", "--"]).arg(wasm);
    }
    let folder = project.root.join("target");
    fs::create_dir_all(&folder).map_err(Error::cannot(format!("make {}", folder.display())))?;
    let page = folder.join(project.name()? + ".html");
    if !child::run(pack.arg(project.root.join("assets")).arg(&page))?.success() {
        return Err(Error::AlreadyPrinted);
    }
    let megabytes = fs::metadata(&page)?.len() as f64 / 1e6;
    writeln!(
        io::stdout(),
        "Your game is in {}\nThat one file ({megabytes:.2} MB) is all of it. Open it in a browser, \
         send it, or put it on any web host.",
        page.display()
    )?;
    let main = fs::read_to_string(project.root.join("src/main.rs")).unwrap_or_default();
    if !uses_bevy && !only_plays_the_default(&main) {
        writeln!(io::stdout(), "\n{LEAVES_OUT_MAIN}")?;
    }
    Ok(Exit::Success)
}

/// Whether `main` is the one line that a new project has.
fn only_plays_the_default(source: &str) -> bool {
    let code = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code: String = code.flat_map(str::split_whitespace).collect();
    let body = code.split_once("fnmain()").and_then(|(_, rest)| rest.split_once('{'));
    let game = body.and_then(|(_, body)| body.strip_prefix("lab::play(")?.split_once('('));
    code.is_empty()
        || game.is_some_and(|(path, rest)| path.ends_with("::default") && rest.starts_with("))"))
}

fn build_on_bevy(
    project: &Project,
    folders: &Folders,
    kind: &str,
    options: &[&str],
) -> Result<PathBuf, Error> {
    let cargo = |verb: &str| {
        let mut cargo = folders.command(verb, &project.root);
        cargo.args(options);
        cargo
    };
    let name = project.name()?;
    claim(project, folders, kind, cargo("clean"))?;
    cargo::build_with_progress(cargo("build").args(["--features=window", "--bin", &name]), &name)
}

fn build_without_bevy(project: &Project, folders: &Folders) -> Result<PathBuf, Error> {
    let course = course_root()?;
    // A panic's message has its file's path, and the page must not tell a friend the user's name.
    let private =
        env::home_dir().map(|home| (home, "~")).into_iter().chain([(course.to_owned(), "course")]);
    let hide =
        |(folder, name): (PathBuf, _)| format!("--remap-path-prefix={}={name}", folder.display());
    let flags =
        format!("target.{WASM}.rustflags={}", toml::Value::from(Vec::from_iter(private.map(hide))));
    let cargo = |verb: &str| {
        let mut cargo = folders.command(verb, &project.root);
        cargo
            .arg("--config")
            .arg(course.join("lab/web/game/cargo.toml"))
            .args(["--config", &flags]);
        // Either would take the place of those flags.
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        cargo.args(["--profile=page", "--target", WASM]);
        cargo
    };
    claim(project, folders, "page", cargo("clean"))?;
    cargo::build_with_progress(cargo("build").args(["--features=tools", "--bin=serve"]), "serve")
}

/// Cargo cannot tell two projects of one name apart, so a file records which was built last.
fn claim(
    project: &Project,
    folders: &Folders,
    kind: &str,
    mut clean: Command,
) -> Result<(), Error> {
    let (name, records) = (project.name()?, folders.target_directory.join("own-games"));
    let record = records.join(format!("{name}.{kind}"));
    let owner = project.root.as_os_str().as_encoded_bytes();
    if !fs::read(&record).is_ok_and(|last| last == owner) {
        child::capture(clean.args(["--package", &name]), "Cleaning up...")?;
    }
    let saved = fs::create_dir_all(&records).and_then(|()| fs::write(&record, owner));
    saved.map_err(Error::cannot(format!("write {}", record.display())))
}

fn require_the_web_target(project: &Project) -> Result<(), Error> {
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&project.root).args(["--print=target-libdir", "--target", WASM]);
    if Path::new(child::capture(&mut rustc, "Asking the compiler...")?.stdout.trim()).is_dir() {
        return Ok(());
    }
    let why =
        format!("Rust's WebAssembly target is missing. Add it with: rustup target add {WASM}");
    Err(Error::Unusable(why))
}

#[cfg(test)]
mod tests {
    use super::only_plays_the_default;

    #[test]
    fn anything_more_in_main_is_noticed() {
        let main = include_str!("../../../template/src/main.rs");
        assert!(
            only_plays_the_default(main) && only_plays_the_default(&main.replace('\n', "\r\n"))
        );
        assert!(!only_plays_the_default(&main.replace("::default()", "::new(9)")));
        assert!(!only_plays_the_default("fn main() { App::new().add_plugins(GamePlugin).run(); }"));
    }
}
