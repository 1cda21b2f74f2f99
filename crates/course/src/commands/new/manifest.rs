//! A project's `Cargo.toml`.

use std::path::Path;

use super::template::{Files, read};
use crate::checkout::Checkout;
use crate::exit::Error;

const TEMPLATE: &str = include_str!("../../../template/Cargo.toml.in");
const ALWAYS: [&str; 3] = ["state-core", "lesson-kit", "workshop"];
/// Names that a package of this kind cannot have: Rust's, Cargo's, and those of what it is built on.
const TAKEN: &str = "abstract alloc as async await become bevy box break build const continue core \
    course crate deps do dyn else enum examples extern false final fn for gen if impl in incremental \
    invariants lab lab-child launcher lesson-kit let live loop macro match mod move mut override priv \
    proc-macro properties proptest pub ref return self serde serve session site state-core static std \
    struct super test trait true try type typeof unsafe unsized use virtual where while workshop yield";

/// From the name of its folder.
pub(super) fn package_name(folder: &str) -> String {
    let lower = folder.to_lowercase();
    let words = lower.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let name = Vec::from_iter(words).join("-");
    match name.chars().next() {
        None => "my-game".to_owned(),
        Some(first) if first.is_ascii_digit() || TAKEN.split(' ').any(|it| it == name) => {
            format!("my-{name}")
        }
        Some(_) => name,
    }
}

pub(super) fn add_to(
    files: &mut Files,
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

    let workspace = read(checkout, "Cargo.toml")?;
    let profiles = workspace.find("[profile.dev]").map_or("", |at| &workspace[at..]).lines();
    let is_for_a_lesson = |line: &&str| {
        lessons.iter().any(|it| !ALWAYS.contains(it) && line.starts_with(&format!("{it}.")))
    };
    let profiles: String =
        profiles.filter(|it| !is_for_a_lesson(it)).map(|it| format!("{it}\n")).collect();
    files.insert("Cargo.toml".to_owned(), TEMPLATE.replace("COURSE_CRATES", &lines) + &profiles);
    Ok(())
}

/// Relative if the two are neighbours, so that they can move together.
fn way_to(course: &Path, project: &Path) -> Result<String, Error> {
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
