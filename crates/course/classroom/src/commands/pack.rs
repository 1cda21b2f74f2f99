//! `course pack`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use checker::exit::Error;
use checker::new_package::{free_folder, package_name, whole_path};
use checker::{installer_words, manifest};
use lesson_kit::text::printable;
use parcel::Files;

use crate::exercise_bank::ExerciseBank;
use crate::packs::game::PackGame;
use crate::packs::template::Placeholders;
use crate::packs::workspace;

const PACK_MANIFEST: &str = "crates/your-pack/Cargo.toml";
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

pub(crate) fn run(bank: &ExerciseBank, arguments: &Arguments) -> Result<(), Error> {
    let folder = whole_path(&arguments.path)?;
    let (pack, files) = match pack_in(&folder) {
        Some((pack, game)) => {
            let names = Placeholders { pack: &pack, exercise: &arguments.exercise, game: &game };
            let files = another_exercise(bank, arguments, &folder, &names)?;
            (pack, files)
        }
        None => new_pack(bank, arguments)?,
    };
    let path = printable(&arguments.path.display().to_string());
    parcel::write_all(&files, &folder).map_err(Error::cannot(format!("write to {path}")))?;

    let names = Placeholders { pack: &pack, exercise: &arguments.exercise, game: "" };
    let advice = names.fill(
        "The exercise your-pack/your-exercise is an example, whose solution is public. In that folder:\n\n\
         edit crates/your-pack/checks/your_pack/your_exercise\n\
         cargo test --profile course    proves the checks\n\
         cargo course handout           makes the students' copy\n\
         cargo course mark DIR --out OUT",
    );
    let mut out = io::stdout();
    Ok(writeln!(out, "Your pack is in {path}. Keep it private, and read its README.md.\n{advice}")?)
}

/// The name of the pack that is there, and the path of its game.
fn pack_in(folder: &Path) -> Option<(String, String)> {
    let manifest = manifest::read(&folder.join("Cargo.toml")).ok()?;
    let metadata = manifest.get("package")?.get("metadata")?;
    let text = |key: &str| metadata.get(key)?.as_str().map(str::to_owned);
    text("pack").zip(text("game"))
}

fn new_pack(bank: &ExerciseBank, arguments: &Arguments) -> Result<(String, Files), Error> {
    let course = bank.course();
    let folder = free_folder(&arguments.path, course)?;
    if folder.starts_with(course.root()) {
        let why =
            "a pack inside the checkout could be published with it. Put it beside, as in ../week-5";
        return Err(Error::Unusable(why.to_owned()));
    }
    let shared = workspace::dependencies(course, &folder)?;
    let game = PackGame::named(bank, arguments.on.as_deref().unwrap_or("snake"), &shared)?;
    let lock = course.read("Cargo.lock").map_err(Error::cannot("read Cargo.lock"))?;
    let manifest = course.read("Cargo.toml").map_err(Error::cannot("read Cargo.toml"))?;
    // The manifest names the folders that a checkout's workspace leaves out.
    let is_in_use = |name: &str| {
        lock.replace('_', "-").contains(&format!("name = \"{name}\"\n"))
            || manifest.contains(&format!("\"crates/{name}\""))
    };

    let pack = package_name(&folder.file_name().unwrap_or_default().to_string_lossy());
    let (package, is_own_game) = (game.package(), !game.files.is_empty());
    if is_in_use(&pack) || pack == package {
        let why = format!("a crate is called `{pack}` already. Give the folder another name");
        return Err(Error::Unusable(why));
    } else if is_own_game && is_in_use(&package) {
        let why = format!("a crate is called `{package}` already. Rename your game's package");
        return Err(Error::Unusable(why));
    }
    let names = Placeholders { pack: &pack, exercise: &arguments.exercise, game: &game.path };
    refuse_unfit_name(bank, names.exercise)?;

    let dependency = match package.as_str() {
        _ if is_own_game => format!("{package} = {{ path = \"../{package}\" }}\n"),
        "state-core" => String::new(),
        _ => format!("{package}.workspace = true\n"),
    };
    let ending = names.fill(&format!("{dependency}\n# The exercises, in order.\n{REGISTRATION}"));

    let mut files = names.pack_files(course)?;
    files.extend(names.exercise_files(course)?);
    files.extend(game.files);
    files.insert("Cargo.lock".to_owned(), lock.into());
    files.entry(names.fill(PACK_MANIFEST)).or_default().extend(ending.bytes());
    let shared = workspace::dependency_lines(&shared, &files);
    files.entry("Cargo.toml".to_owned()).or_default().extend(shared.bytes());
    Ok((pack, files))
}

fn another_exercise(
    bank: &ExerciseBank,
    arguments: &Arguments,
    folder: &Path,
    names: &Placeholders,
) -> Result<Files, Error> {
    let mut files = names.exercise_files(bank.course())?;
    if arguments.on.is_some() || files.keys().any(|file| folder.join(file).exists()) {
        let why = "is a pack already, so it stays unchanged. To add an exercise, give only --exercise and a new name";
        return Err(Error::Unusable(format!("{} {why}", arguments.path.display())));
    }
    refuse_unfit_name(bank, names.exercise)?;
    let file = names.fill(PACK_MANIFEST);
    let mut manifest =
        std::fs::read(folder.join(&file)).map_err(Error::cannot(format!("read {file}")))?;
    manifest.extend(names.fill(REGISTRATION).bytes());
    files.insert(file, manifest);
    Ok(files)
}

fn refuse_unfit_name(bank: &ExerciseBank, name: &str) -> Result<(), Error> {
    let why = match bank.course().exercises().find(|it| it.name() == name) {
        Some(other) => format!("{} has that name already", other.id),
        None if let Some(why) = installer_words::objection_to(name) => why,
        None if package_name(name) != name => format!("try `{}`", package_name(name)),
        None => return Ok(()),
    };
    Err(Error::Unusable(format!("an exercise cannot be called `{}`: {why}", printable(name))))
}
