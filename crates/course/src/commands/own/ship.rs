//! Builds a project's game on Bevy: for a window, or for a web page.
//!
//! Both are built in the course's own target folder, where Bevy may be built already.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use checker::checkout::course_root;
use checker::exit::{Error, Exit};
use checker::{cargo, child};

use crate::project::Project;

const WASM: &str = "wasm32-unknown-unknown";

pub(crate) fn play(project: &Project) -> Result<Exit, Error> {
    let game = build(project, &[])?;
    let (_folder, mut game) = crate::open_lab::copy_of(&game)?;
    match child::run_in_sight(game.current_dir(&project.root))?.success() {
        true => Ok(Exit::Success),
        false => Err(Error::Told),
    }
}

pub(crate) fn web(project: &Project) -> Result<Exit, Error> {
    require_the_web_target(project)?;
    let wasm = build(project, &["--profile=web", "--target", WASM])?;

    let folder = project.root.join("target");
    fs::create_dir_all(&folder).map_err(Error::cannot(format!("make {}", folder.display())))?;
    let page = folder.join(project.name()? + ".html");
    let mut bind = cargo::command("run", course_root());
    bind.args(["--locked", "--manifest-path=lab/web/site/Cargo.toml", "--target-dir"])
        .arg(target_folder()?);
    if !child::run_in_sight(bind.args(["--", "game"]).arg(wasm).arg(&page))?.success() {
        return Err(Error::Told);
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

fn build(project: &Project, options: &[&str]) -> Result<PathBuf, Error> {
    let (name, target) = (project.name()?, target_folder()?);
    let cargo = |verb| {
        let mut cargo = cargo::command(verb, &project.root);
        cargo.args(options).arg("--target-dir").arg(&target);
        cargo
    };
    // Cargo would take two projects of one name for the same, and might keep the other's game.
    let note = target.join("own-games").join(format!("{name}{}", options.len()));
    let owner = project.root.as_os_str().as_encoded_bytes();
    if fs::read(&note).is_ok_and(|last| last != owner) {
        child::capture(cargo("clean").args(["--package", &name]), "Cleaning up...")?;
    }
    let noted = fs::create_dir_all(target.join("own-games")).and_then(|()| fs::write(&note, owner));
    noted.map_err(Error::cannot(format!("write {}", note.display())))?;

    cargo::build_in_sight(cargo("build").args(["--features=window", "--bin", &name]), &name)
}

/// This program is `TARGET/course/course`, unless it has been installed.
fn target_folder() -> Result<PathBuf, Error> {
    if let Some(chosen) = env::var_os("CARGO_TARGET_DIR") {
        return std::path::absolute(chosen).map_err(Error::cannot("find CARGO_TARGET_DIR"));
    }
    let program = env::current_exe().map_err(Error::cannot("tell where `course` is"))?;
    let is_target = |folder: &&Path| {
        folder.join("CACHEDIR.TAG").exists() || folder.join(".rustc_info.json").exists()
    };
    Ok(program
        .ancestors()
        .nth(2)
        .filter(is_target)
        .map_or_else(|| course_root().join("target"), Path::to_owned))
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
