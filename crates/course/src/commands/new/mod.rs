//! Makes a project that is the student's own.

mod copy;
mod manifest;
mod template;

use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use lesson_kit::Overwrite;

use super::own::COMMANDS;
use crate::checkout::Checkout;
use crate::exit::{Error, Exit};
use crate::syllabus::Syllabus;

pub(crate) fn run(
    syllabus: &Syllabus,
    path: &Path,
    from: Option<&str>,
    git: Option<&str>,
) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let folder = free_folder(path, &checkout)?;
    let name = manifest::package_name(&folder.file_name().unwrap_or_default().to_string_lossy());

    let (mut files, game) = match from {
        Some(game) => copy::of(&checkout, &game.to_lowercase())?,
        None => template::game(),
    };
    template::add_the_rest(&mut files, &game, &checkout)?;
    manifest::add_to(&mut files, &checkout, &folder, git)?;
    for (file, text) in &files {
        // The manifest holds a path of the user's, which must stay as it is.
        let text = match file.as_str() {
            "Cargo.toml" => text.replacen(template::PACKAGE, &name, 2),
            _ => text
                .replace(template::PACKAGE, &name)
                .replace(template::CRATE, &name.replace('-', "_")),
        };
        let file = folder.join(file);
        let saved = fs::create_dir_all(file.parent().unwrap_or(&folder))
            .and_then(|()| lesson_kit::save(&file, text, Overwrite::No));
        saved.map_err(Error::cannot(format!("write {}", file.display())))?;
    }

    let path = lesson_kit::text::printable(&path.display().to_string());
    write!(
        io::stdout(),
        "Your game `{name}` is in {path}. Read its README.md. In that folder:\n\n{COMMANDS}"
    )?;
    Ok(Exit::Success)
}

/// The whole path, with no link and no `..` in it.
fn free_folder(path: &Path, checkout: &Checkout) -> Result<PathBuf, Error> {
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
    let is_empty = |entries: fs::ReadDir| entries.flatten().all(|it| it.file_name() == ".git");
    let why = if folder.exists() && !fs::read_dir(&folder).is_ok_and(is_empty) {
        "is there already, so it stays unchanged. Name a folder that is new or empty"
    } else if folder.starts_with(checkout.path("crates")) {
        "is among the course's own crates. Put your game beside the course, as in ../my-game"
    } else {
        return Ok(folder);
    };
    Err(Error::Unusable(format!("{} {why}", path.display())))
}
