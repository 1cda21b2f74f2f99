//! A student's copy of a game, which has no table of rules and no classic mistakes.
//!
//! The lesson's files are copied as they are now. The files in `copies/GAME` of its pack then
//! replace those with the same path.

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::plan;
use checker::starters::is_untouched;
use lesson_kit::text;
use walkdir::WalkDir;

use super::template::{CRATE, PACKAGE, ProjectFiles, read};

const SIMULATION: &str = "simulation";
/// The starts of the paths that only a lesson has.
const LESSON_ONLY: [&str; 4] =
    ["src/lesson/costs.rs", "src/lesson/mistakes.rs", "replays/golden", "replays/mistake-"];
/// The start of the comment above the code that only a lesson has.
const LESSON_ONLY_COMMENT: &str = "// `course new --from` leaves out the rest";

/// The copy's files, and the name of the game's type.
pub(super) fn of(checkout: &Checkout, name: &str) -> Result<(ProjectFiles, String), Error> {
    let games = &checkout.syllabus().game_names;
    let Some(overlay) = overlay_folder(checkout, name) else {
        let names = games.iter().map(|game| &*game.name).chain([SIMULATION]);
        let names = Vec::from_iter(names.filter(|it| overlay_folder(checkout, it).is_some()));
        return Err(Error::Unusable(text::unknown("game", name, &names)));
    };
    let overlay = read_folder(checkout, &overlay, "")?;

    let (mut files, game_type) = match games.iter().find(|game| game.name == name) {
        Some(game) => {
            let has_own_source = overlay.contains_key("src/lib.rs");
            (lesson_files(checkout, name, game.crate_name(), has_own_source)?, game.short_type())
        }
        None => (simulation_files(checkout)?, "MyGame"),
    };
    files.extend(overlay);
    Ok((files, game_type.to_owned()))
}

fn overlay_folder(checkout: &Checkout, game: &str) -> Option<String> {
    let packs = checkout.syllabus().chapters.iter().map(|chapter| chapter.pack);
    let mut folders = packs.map(|pack| format!("crates/{pack}/copies/{game}"));
    folders.find(|folder| checkout.path(folder).join("src").is_dir())
}

/// The lesson's replays, and its code unless the overlay has all of that.
fn lesson_files(
    checkout: &Checkout,
    game: &str,
    crate_name: &str,
    has_own_source: bool,
) -> Result<ProjectFiles, Error> {
    let lesson = format!("crates/{}", crate_name.replace('_', "-"));
    let mut files = read_folder(checkout, &format!("{lesson}/replays"), "replays/")?;
    if !has_own_source {
        files.extend(read_folder(checkout, &format!("{lesson}/src"), "src/")?);
        let tests = read(checkout, &format!("{lesson}/tests/invariants.rs"))?;
        let tests = tests.replace(&format!("use {crate_name}::"), &format!("use {CRATE}::"));
        files.insert("tests/invariants.rs".to_owned(), tests);
    }
    files.retain(|path, _| !LESSON_ONLY.iter().any(|start| path.starts_with(start)));
    for text in files.values_mut() {
        let renamed = text.replace(&format!(" = \"{game}\""), &format!(" = \"{PACKAGE}\""));
        *text = without_lesson_only_code(&renamed);
    }
    Ok(files)
}

fn without_lesson_only_code(source: &str) -> String {
    let (mut kept, mut lines) = (String::new(), source.lines().peekable());
    while let Some(line) = lines.next() {
        match line.split_once(LESSON_ONLY_COMMENT) {
            // The block ends at the first line that is indented less than the comment.
            Some((indent, _)) => {
                while lines.next_if(|line| line.is_empty() || line.starts_with(indent)).is_some() {}
                kept = format!("{}\n", kept.trim_end());
            }
            None => kept += &format!("{line}\n"),
        }
    }
    kept
}

/// The student's answer, with its scenarios and its plan.
fn simulation_files(checkout: &Checkout) -> Result<ProjectFiles, Error> {
    let no_exercise = || Error::Unusable("this course has no simulation to write".to_owned());
    let exercise = checkout.syllabus().simulation().ok_or_else(no_exercise)?;
    if let Some(fault) = checkout.wrong_encoding(&exercise.file()) {
        return Err(Error::Unusable(fault));
    }
    let answer = read(checkout, &exercise.file())?;
    if is_untouched(checkout, exercise, &answer) {
        let file = checkout.relative(&exercise.file());
        return Err(Error::Unusable(format!("you have no simulation yet. Write it in {file}")));
    }
    let scenarios = format!("crates/{}/exercises/replays", exercise.lesson());
    let mut files = read_folder(checkout, &scenarios, "replays/")?;
    files.insert("src/game.rs".to_owned(), answer);
    let plan = plan::of(exercise).and_then(|(file, _)| checkout.read(&file).ok());
    files.extend(plan.map(|text| ("plan.md".to_owned(), text)));
    Ok(files)
}

/// The Rust and TOML files in a folder, each under `prefix` and its path in that folder.
/// A name may end in `.in`, which hides it from `rustfmt`.
fn read_folder(checkout: &Checkout, folder: &str, prefix: &str) -> Result<ProjectFiles, Error> {
    let (top, mut files) = (checkout.path(folder), ProjectFiles::new());
    for entry in WalkDir::new(&top).into_iter().flatten() {
        let path = entry.path().strip_prefix(&top).unwrap_or(entry.path());
        let path = path.to_string_lossy().replace('\\', "/");
        let name = path.trim_end_matches(".in");
        if name.ends_with(".rs") || name.ends_with(".toml") {
            files.insert(format!("{prefix}{name}"), read(checkout, &format!("{folder}/{path}"))?);
        }
    }
    Ok(files)
}
