//! Builds the lab, and the child that holds a student's answers for it.

use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::Message;

use crate::cargo::{self, Build, EXCUSE, QUIETLY};
use crate::checkout::Checkout;
use crate::child;
use crate::exit::Error;
use crate::listing::HANDOUT_FILE;
use crate::recipe::Wanted;

/// `crates/my-code/src/main.rs` includes the file that this variable names.
const MAIN_VARIABLE: &str = "COURSE_LAB_MAIN";
const CHILD: &str = "lab-child";

/// Builds the lab and its child's libraries.
pub fn lab(root: &Path) -> Result<PathBuf, Error> {
    cargo::build_in_sight(command(root).args(["--bin=lab", "--lib"]), "lab")
}

/// Builds the lab's child around the `main` in this file.
pub fn child(checkout: &Checkout, main: &str) -> Result<Build, Error> {
    let mut recipe = Wanted::for_target(CHILD, checkout.root());
    if let Some(build) = cargo::by_recipe(&recipe)? {
        return Ok(build);
    }
    let mut cargo = command(checkout.root());
    let handouts = checkout.syllabus().chapters.iter().filter(|chapter| chapter.is_handed_out);
    let packages = Vec::from_iter(handouts.map(|chapter| format!("--package={}", chapter.pack)));
    if !packages.is_empty() {
        recipe.more_arguments = links_to_handouts(command(checkout.root()).args(&packages))?;
    }
    recipe.learn_from(cargo.args(packages).env(MAIN_VARIABLE, checkout.path(main)));
    cargo::build_quietly(&mut cargo, CHILD)
}

/// With `lab` named too, the child is built from the libraries that the lab was built from.
fn command(root: &Path) -> Command {
    let mut cargo = cargo::command("build", root);
    cargo.args(["--package=lab", "--package=my-code"]);
    cargo
}

/// The child's manifest cannot name crates that are added later, so the compiler is told of them.
fn links_to_handouts(cargo: &mut Command) -> Result<Vec<String>, Error> {
    let finished = child::capture(cargo.args(QUIETLY).arg("--lib"), EXCUSE)?;
    let mut arguments = Vec::new();
    for message in finished.stdout.lines().filter_map(|line| serde_json::from_str(line).ok()) {
        if let Message::CompilerArtifact(built) = message
            && built.manifest_path.with_file_name(HANDOUT_FILE).is_file()
            && let Some(file) = built.filenames.iter().find(|it| it.extension() == Some("rlib"))
        {
            arguments.extend(["--extern".to_owned(), format!("{}={file}", built.target.name)]);
        }
    }
    Ok(arguments)
}
