//! The name and the place of a package that is made beside the course.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use crate::checkout::Checkout;
use crate::exit::Error;
use crate::installer_words;

/// Names that a package of this kind cannot have: Rust's, Cargo's, and those of what it is built on.
const TAKEN: &str = "abstract alloc as async await become bevy box break build const continue core \
    course crate deps do dyn else enum examples extern false final fn for gen if impl in incremental \
    invariants lab lab-child launcher lesson-kit let loop macro match mod move mut override priv \
    proc-macro properties proptest pub ref return self serde serve session site state-core static std \
    struct super test tools trait true try type typeof unsafe unsized use virtual where while workshop yield";

/// From the name of its folder.
pub fn package_name(folder: &str) -> String {
    let lower = folder.to_lowercase();
    let words = lower.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name = installer_words::hyphenate(&Vec::from_iter(words).join("-"));
    match name.chars().next() {
        None => "my-game".to_owned(),
        Some(first) if first.is_ascii_digit() || TAKEN.split(' ').any(|it| it == name) => {
            format!("my-{name}")
        }
        Some(_) => name,
    }
}

/// The whole path, with no link and no `..` in it.
pub fn whole_path(path: &Path) -> Result<PathBuf, Error> {
    let mut folder = env::current_dir().map_err(Error::cannot("tell which folder this is"))?;
    for part in path.components() {
        match part {
            Component::ParentDir => drop(folder.pop()),
            part => folder.push(part),
        }
        if folder.is_symlink() {
            folder = folder
                .canonicalize()
                .map_err(Error::cannot(format!("follow {}", folder.display())))?;
        }
    }
    Ok(folder)
}

/// The whole path of a folder that a new package may have.
pub fn free_folder(path: &Path, checkout: &Checkout) -> Result<PathBuf, Error> {
    let folder = whole_path(path)?;
    let is_empty = |entries: fs::ReadDir| entries.flatten().all(|it| it.file_name() == ".git");
    let why = if folder.exists() && !fs::read_dir(&folder).is_ok_and(is_empty) {
        "is there already, so it stays unchanged. Name a folder that is new or empty"
    } else if folder.starts_with(checkout.path("crates")) {
        "is among the course's own crates. Put it beside the course, as in ../my-game"
    } else {
        return Ok(folder);
    };
    Err(Error::Unusable(format!("{} {why}", path.display())))
}

/// The path from a project to the course. It is relative if they are near, so they can move together.
pub fn way_to(course: &Path, project: &Path) -> Result<String, Error> {
    let way =
        match (project.strip_prefix(course), project.parent().map(|it| course.strip_prefix(it))) {
            (Ok(below), _) => below.iter().map(|_| "..").collect(),
            (_, Some(Ok(beside))) => Path::new("..").join(beside),
            _ => course.to_owned(),
        };
    let why = "Cargo cannot name the course's folder, since its path is not valid Unicode";
    let way = way.to_str().ok_or_else(|| Error::Unusable(why.to_owned()))?;
    Ok(way.replace(std::path::MAIN_SEPARATOR, "/"))
}
