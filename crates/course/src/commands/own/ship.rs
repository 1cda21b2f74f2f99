//! Builds a project's game on Bevy: for a window, or for a web page.
//!
//! Both are built in the course's own target folder, where Bevy may be built already.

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

pub(crate) fn play(project: &Project) -> Result<Exit, Error> {
    let game = build(project, &Folders::of(course_root()?)?, &[])?;
    let (_folder, mut game) = crate::open_lab::copy_of(&game)?;
    // As under `cargo run`. Bevy looks for `assets` there.
    game.current_dir(&project.root).env("CARGO_MANIFEST_DIR", &project.root);
    match child::run(&mut game)?.success() {
        true => Ok(Exit::Success),
        false => Err(Error::AlreadyPrinted),
    }
}

pub(crate) fn web(project: &Project) -> Result<Exit, Error> {
    require_the_web_target(project)?;
    let folders = Folders::of(course_root()?)?;
    let wasm = build(project, &folders, &["--profile=web", "--target", WASM])?;

    let folder = project.root.join("target");
    fs::create_dir_all(&folder).map_err(Error::cannot(format!("make {}", folder.display())))?;
    let page = folder.join(project.name()? + ".html");
    let mut bind = folders.command("run", course_root()?);
    bind.args(["--locked", "--manifest-path=lab/web/site/Cargo.toml"]);
    if !child::run(bind.args(["--", "game"]).arg(wasm).arg(&page))?.success() {
        return Err(Error::AlreadyPrinted);
    }
    let megabytes = fs::metadata(&page)?.len() as f64 / 1e6;
    writeln!(
        io::stdout(),
        "Your game is in {}\nThat one file ({megabytes:.1} MB) is all of it. Open it in a browser, \
         send it, or put it on any web host.",
        page.display()
    )?;
    Ok(Exit::Success)
}

fn build(project: &Project, folders: &Folders, options: &[&str]) -> Result<PathBuf, Error> {
    let name = project.name()?;
    let cargo = |verb| {
        let mut cargo = folders.command(verb, &project.root);
        cargo.args(options);
        cargo
    };
    // Cargo cannot tell two projects of one name apart, so a file records which was built last.
    let records = folders.target_directory.join("own-games");
    let record = records.join(format!("{name}{}", options.len()));
    let owner = project.root.as_os_str().as_encoded_bytes();
    if fs::read(&record).is_ok_and(|last| last != owner) {
        child::capture(cargo("clean").args(["--package", &name]), "Cleaning up...")?;
    }
    let saved = fs::create_dir_all(&records).and_then(|()| fs::write(&record, owner));
    saved.map_err(Error::cannot(format!("write {}", record.display())))?;

    cargo::build_with_progress(cargo("build").args(["--features=window", "--bin", &name]), &name)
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
