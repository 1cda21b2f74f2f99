//! `course pack`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use checker::exit::Error;
use checker::installer_words;
use checker::new_package::{free_folder, package_name, whole_path};
use lesson_kit::text::printable;
use parcel::Files;

use crate::catalog::Catalog;
use crate::packs::game::Game;
use crate::packs::template::Names;
use crate::packs::workspace;

const REGISTRATION: &str = "
[[test]]
name = \"exercise-your-exercise\"
path = \"checks/your_pack/your_exercise/harness.rs\"
test = false
harness = false
";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A folder that is new or empty, whose name becomes the lesson's. Or a pack, to add an exercise
    path: PathBuf,
    /// One of the course's games, or the folder of one that `cargo course new` made [default: snake]
    #[arg(long, value_name = "GAME")]
    on: Option<String>,
    /// The name of the exercise, such as `fence`
    #[arg(long, value_name = "NAME", default_value = "example")]
    exercise: String,
}

pub(crate) fn run(catalog: &Catalog, arguments: &Arguments) -> Result<(), Error> {
    let folder = whole_path(&arguments.path)?;
    let (pack, files) = match pack_in(&folder) {
        Some((pack, game)) => {
            let names = Names { pack: &pack, exercise: &arguments.exercise, game: &game };
            let files = another_exercise(catalog, arguments, &folder, &names)?;
            (pack, files)
        }
        None => new_pack(catalog, arguments)?,
    };
    let path = printable(&arguments.path.display().to_string());
    parcel::write_all(&files, &folder).map_err(Error::cannot(format!("write to {path}")))?;

    let names = Names { pack: &pack, exercise: &arguments.exercise, game: "" };
    let advice = names.fill(
        "The exercise your-pack/your-exercise is an example, whose solution is public. In that folder:\n\n\
         edit crates/your-pack/checks/your_pack/your_exercise\n\
         cargo test --profile course    proves the checks\n\
         cargo course handout           makes the students' copy\n\
         cargo course mark DIR --out OUT",
    );
    Ok(writeln!(
        io::stdout(),
        "Your pack is in {path}. Keep it private, and read its README.md.\n{advice}"
    )?)
}

/// The name of the pack that is there, and the path of its game.
fn pack_in(folder: &Path) -> Option<(String, String)> {
    let manifest = workspace::read(&folder.join("Cargo.toml")).ok()?;
    let metadata = manifest.get("package")?.get("metadata")?;
    let text = |key: &str| metadata.get(key)?.as_str().map(str::to_owned);
    text("pack").zip(text("game"))
}

fn new_pack(catalog: &Catalog, arguments: &Arguments) -> Result<(String, Files), Error> {
    let course = catalog.course();
    let folder = free_folder(&arguments.path, course)?;
    if folder.starts_with(course.root()) {
        let why =
            "a pack inside the checkout could be published with it. Put it beside, as in ../week-5";
        return Err(Error::Unusable(why.to_owned()));
    }
    let shared = workspace::dependencies(course, &folder)?;
    let game = Game::named(catalog, arguments.on.as_deref().unwrap_or("snake"), &shared)?;
    let lock = course.read("Cargo.lock").map_err(Error::cannot("read Cargo.lock"))?;
    let is_in_use = |name: &str| lock.replace('_', "-").contains(&format!("name = \"{name}\"\n"));

    let (pack, package) =
        (package_name(&folder.file_name().unwrap_or_default().to_string_lossy()), game.package());
    let is_own_game = !game.files.is_empty();
    if is_in_use(&pack) || pack == package {
        return Err(Error::Unusable(format!(
            "a crate is called `{pack}` already. Give the folder another name"
        )));
    } else if is_own_game && is_in_use(&package) {
        return Err(Error::Unusable(format!(
            "a crate is called `{package}` already. Rename your game's package"
        )));
    }
    let names = Names { pack: &pack, exercise: &arguments.exercise, game: &game.path };
    refuse_unfit_name(catalog, names.exercise)?;

    let mut files = names.pack_files(course)?;
    let mut append =
        |file: &str, text: &str| files.entry(names.fill(file)).or_default().extend(text.bytes());
    shared.iter().for_each(|(name, source)| append("Cargo.toml", &format!("{name} = {source}\n")));
    let source = if is_own_game {
        format!(" = {{ path = \"../{package}\" }}")
    } else {
        ".workspace = true".to_owned()
    };
    if package != "state-core" {
        append("crates/your-pack/Cargo.toml", &format!("{package}{source}\n"));
    }
    append(
        "crates/your-pack/Cargo.toml",
        &names.fill(&format!("\n# The exercises, in order.\n{REGISTRATION}")),
    );
    append("Cargo.lock", &lock);
    files.extend(names.exercise_files(course)?);
    files.extend(game.files);
    Ok((pack, files))
}

fn another_exercise(
    catalog: &Catalog,
    arguments: &Arguments,
    folder: &Path,
    names: &Names,
) -> Result<Files, Error> {
    let mut files = names.exercise_files(catalog.course())?;
    if arguments.on.is_some() || files.keys().any(|file| folder.join(file).exists()) {
        let why = "is a pack already, so it stays unchanged. To add an exercise, give only --exercise and a new name";
        return Err(Error::Unusable(format!("{} {why}", arguments.path.display())));
    }
    refuse_unfit_name(catalog, names.exercise)?;
    let file = names.fill("crates/your-pack/Cargo.toml");
    let mut manifest =
        std::fs::read(folder.join(&file)).map_err(Error::cannot(format!("read {file}")))?;
    manifest.extend(names.fill(REGISTRATION).bytes());
    files.insert(file, manifest);
    Ok(files)
}

fn refuse_unfit_name(catalog: &Catalog, name: &str) -> Result<(), Error> {
    let why = match catalog.course().exercises().find(|it| it.name() == name) {
        Some(other) => format!("{} has that name already", other.id),
        None if let Some(why) = installer_words::objection_to(name) => why,
        None if package_name(name) != name => format!("try `{}`", package_name(name)),
        None => return Ok(()),
    };
    Err(Error::Unusable(format!("an exercise cannot be called `{}`: {why}", printable(name))))
}
