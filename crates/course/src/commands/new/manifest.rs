//! A project's `Cargo.toml`.

use std::path::Path;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::new_package::way_to;

use super::template::{ProjectFiles, read};

const TEMPLATE: &str = include_str!("../../../template/Cargo.toml.in");
const TOOLS: &str = include_str!("../../../template/tools/Cargo.toml.in");
const ALWAYS: [&str; 2] = ["state-core", "lesson-kit"];

pub(super) fn add_to(
    files: &mut ProjectFiles,
    checkout: &Checkout,
    folder: &Path,
    git: Option<&str>,
) -> Result<(), Error> {
    let course = way_to(checkout.root(), folder)?;
    let source = |folder: &str| match git {
        Some(address) => format!("git = {}", toml::Value::from(address)),
        None => format!("path = {}", toml::Value::from(format!("{course}/{folder}"))),
    };
    let lessons: Vec<&str> = checkout.syllabus().chapters.iter().map(|it| it.name()).collect();
    let is_used = |lesson: &&&str| {
        let path = format!("use {}::", lesson.replace('-', "_"));
        !ALWAYS.contains(lesson) && files.values().any(|text| text.contains(&path))
    };
    let crates = ALWAYS.iter().chain(lessons.iter().filter(is_used));
    let mut lines: String =
        crates.map(|it| format!("{it} = {{ {} }}\n", source(&format!("crates/{it}")))).collect();
    lines += &format!("lab = {{ {}, default-features = false, optional = true }}", source("lab"));
    lines += "\n\n[workspace.dependencies]\n";
    lines += &format!("workshop = {{ {}, default-features = false }}", source("crates/workshop"));

    let workspace = read(checkout, "Cargo.toml")?;
    let profiles = workspace.find("[profile.dev]").map_or("", |at| &workspace[at..]).lines();
    let is_for_a_lesson = |line: &&str| {
        lessons.iter().any(|it| !ALWAYS.contains(it) && line.starts_with(&format!("{it}.")))
    };
    let profiles: String =
        profiles.filter(|it| !is_for_a_lesson(it)).map(|it| format!("{it}\n")).collect();
    files.insert("Cargo.toml".to_owned(), TEMPLATE.replace("COURSE_CRATES", &lines) + &profiles);
    files.insert("tools/Cargo.toml".to_owned(), TOOLS.to_owned());
    Ok(())
}
