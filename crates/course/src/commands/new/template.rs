//! The files that a project starts with. They are in `crates/course/template`.

use std::collections::BTreeMap;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::plan;

/// Each file's text, by its path in the project.
pub(super) type ProjectFiles = BTreeMap<String, String>;

/// These stand for the project's name.
pub(super) const PACKAGE: &str = "your-game";
pub(super) const CRATE: &str = "your_game";

macro_rules! files {
    ($($file:literal),+) => { [$(($file, include_str!(concat!("../../../template/", $file)))),+] };
}

const GAME: [(&str, &str); 8] = files![
    "src/lib.rs",
    "src/game.rs",
    "src/state.rs",
    "src/laws.rs",
    "src/view.rs",
    "src/lesson.rs",
    "tests/invariants.rs",
    "replays/one-hop-from-home.toml"
];
const COMMON: [(&str, &str); 6] = files![
    "README.md",
    "src/main.rs",
    "tests/properties.rs",
    "tools/course.rs",
    "tools/serve.rs",
    ".cargo/config.toml"
];

/// The files of the frog game, and the name of its type.
pub(super) fn game() -> (ProjectFiles, String) {
    (
        GAME.into_iter().map(|(file, text)| (file.to_owned(), text.to_owned())).collect(),
        "Crossing".to_owned(),
    )
}

/// Adds each file that every project has.
pub(super) fn add_common_files(
    files: &mut ProjectFiles,
    game: &str,
    checkout: &Checkout,
) -> Result<(), Error> {
    let own_plan = files.remove("plan.md");
    for (file, text) in COMMON {
        files.insert(file.to_owned(), text.replace("Crossing", game));
    }
    let blank_plan =
        checkout.syllabus().exercises().find_map(plan::of).map(|(_, text)| text.to_owned());
    let plan = own_plan.or(blank_plan).unwrap_or_default();
    let questions = plan.find("## ").map_or(&*plan, |at| &plan[at..]);
    files.entry("README.md".to_owned()).and_modify(|text| *text += &format!("\n{questions}"));

    files.insert(".gitignore".to_owned(), "/target\n/.course\n".to_owned());
    files.insert(".rustfmt.toml".to_owned(), read(checkout, ".rustfmt.toml")?);
    // With the course's versions of every crate, the Bevy that it has built serves here too.
    files.insert("Cargo.lock".to_owned(), read(checkout, "Cargo.lock")?);
    Ok(())
}

pub(super) fn read(checkout: &Checkout, file: &str) -> Result<String, Error> {
    checkout.read(file).map_err(Error::cannot(format!("read {file}")))
}
