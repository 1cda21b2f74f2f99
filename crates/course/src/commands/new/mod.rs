//! Makes a project that is the student's own.

mod copy;
mod manifest;
mod template;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::new_package::{free_folder, package_name};
use checker::syllabus::Syllabus;
use lesson_kit::Overwrite;

use super::own::COMMANDS;

pub(crate) fn run(
    syllabus: &Syllabus,
    path: &Path,
    from: Option<&str>,
    git: Option<&str>,
) -> Result<Exit, Error> {
    let checkout = Checkout::find(syllabus)?;
    let folder = free_folder(path, &checkout)?;
    let name = package_name(&folder.file_name().unwrap_or_default().to_string_lossy());

    let (mut files, game) = match from {
        Some(game) => copy::of(&checkout, &game.to_lowercase())?,
        None => template::game(),
    };
    template::add_common_files(&mut files, &game, &checkout)?;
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
