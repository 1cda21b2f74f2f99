//! The files of a pack that students get. A file is left out unless there is a reason to hand it out.

use std::time::SystemTime;

use checker::listing::HANDOUT_FILE;
use parcel::starters::{is_answer, unanswered};
use parcel::{Files, handout_date};

/// How the names of secret files begin. This covers backups too, such as `solution.rs.bak`.
const SECRET: [&str; 3] = ["solution", "hidden", "proof"];
const PUBLIC: [&str; 4] = ["starter.rs", "check.rs", "harness.rs", "plan.md"];

/// `all` is the pack's workspace. `listing` is the text of the pack's own `handout.json`.
pub(crate) fn of(all: &Files, pack: &str, listing: String, empty_listing: &str) -> Files {
    let crates = with_neighbours(all, pack);
    let is_in_a_crate =
        |path: &str| crates.iter().any(|it| path.starts_with(&format!("crates/{it}/")));
    let mut others = all.clone();
    others.retain(|path, _| is_in_a_crate(path) && !is_answer(path) && !is_secret(path));
    let mut files = Files::from_iter(others.extract_if(.., |path, _| is_always_public(path, pack)));

    // A helper, a replay or a picture goes too if a file that goes names it.
    while let Some(path) = others.keys().find(|path| is_named_in(path, &files)).cloned() {
        files.extend(others.remove_entry(&path));
    }
    // `check.rs` includes `solution.rs`, so an empty one must be there.
    let solutions = all.keys().filter(|path| is_in_a_crate(path) && path.ends_with("/solution.rs"));
    files.extend(solutions.map(|path| (path.clone(), Vec::new())));
    #[expect(clippy::disallowed_methods, reason = "it dates a handout, and is no part of a game")]
    let now = SystemTime::now();
    for name in &crates {
        files.insert(format!("crates/{name}/{HANDOUT_FILE}"), empty_listing.into());
        handout_date::set(&mut files, name, now);
    }
    files.insert(format!("crates/{pack}/{HANDOUT_FILE}"), listing.into());
    unanswered(files)
}

fn is_secret(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    SECRET.iter().any(|it| name.starts_with(it))
}

/// The pack's crate, and those beside it that it depends on.
fn with_neighbours(all: &Files, pack: &str) -> Vec<String> {
    let mut crates = vec![pack.to_owned()];
    let mut next = 0;
    while let Some(name) = crates.get(next) {
        let bytes = all.get(&format!("crates/{name}/Cargo.toml"));
        let manifest: toml::Table =
            bytes.and_then(|it| toml::from_slice(it).ok()).unwrap_or_default();
        let dependencies = manifest.get("dependencies").and_then(|it| it.as_table());
        for (_, source) in dependencies.into_iter().flatten() {
            let neighbour = source.get("path").and_then(|it| it.as_str()?.strip_prefix("../"));
            crates.extend(neighbour.map(str::to_owned).filter(|it| !crates.contains(it)));
        }
        next += 1;
    }
    crates
}

fn is_always_public(path: &str, pack: &str) -> bool {
    match Vec::from_iter(path.split('/'))[1..] {
        [_, "Cargo.toml" | "README.md" | "build.rs"] => true,
        [_, "src", .., file] => file.ends_with(".rs"),
        [game, "replays", file] => game != pack && file.ends_with(".toml"),
        [_, "checks", _, _, file] => PUBLIC.contains(&file),
        _ => false,
    }
}

fn is_named_in(path: &str, files: &Files) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    let is_in_an_exercise = folder.split('/').count() == 5;
    let mentions = match name.strip_suffix(".rs") {
        Some(module) => vec![format!("{module}::")],
        None => ["\"", "/", "("].map(|before| format!("{before}{name}")).to_vec(),
    };
    let near = files
        .iter()
        .filter(|(other, _)| !is_in_an_exercise || other.starts_with(&format!("{folder}/")));
    near.map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .any(|text| mentions.iter().any(|it| text.contains(it)))
}

#[test]
fn only_what_students_need_is_handed_out() {
    let all = [
        ("Cargo.toml", ""),
        ("crates/week/Cargo.toml", "[dependencies]\nfrog = { path = '../frog' }"),
        ("crates/week/NOTES.md", ""),
        ("crates/week/src/lib.rs", ""),
        ("crates/week/src/lib.rs~", ""),
        ("crates/week/exercises/hop.rs", "the teacher's answer"),
        ("crates/week/checks/week/boards.rs", ""),
        ("crates/week/checks/week/oracle.rs", ""),
        (
            "crates/week/checks/week/hop/check.rs",
            "boards::A \"seen.toml\" \"solution.rs\" hidden::",
        ),
        ("crates/week/checks/week/hop/hidden.rs", "oracle::B \"unseen.toml\""),
        ("crates/week/checks/week/hop/proof.rs", ""),
        ("crates/week/checks/week/hop/seen.toml", ""),
        ("crates/week/checks/week/hop/solution.rs", "secret"),
        ("crates/week/checks/week/hop/solution.rs.bak", "secret"),
        ("crates/week/checks/week/hop/starter.rs", "todo"),
        ("crates/week/checks/week/hop/unseen.toml", ""),
        ("crates/frog/src/lib.rs", ""),
        ("crates/exam/src/lib.rs", ""),
    ];
    let all = Files::from(all.map(|(path, text)| (path.to_owned(), text.into())));
    let files = of(&all, "week", String::new(), "");
    let paths = Vec::from_iter(files.keys().map(|it| it.trim_start_matches("crates/"))).join(" ");
    let wanted = "frog/handout-date.txt frog/handout.json frog/src/lib.rs week/Cargo.toml \
        week/checks/week/boards.rs week/checks/week/hop/check.rs week/checks/week/hop/seen.toml \
        week/checks/week/hop/solution.rs week/checks/week/hop/starter.rs week/exercises/hop.rs \
        week/handout-date.txt week/handout.json week/src/lib.rs";
    assert_eq!(paths, wanted);
    assert_eq!(files["crates/week/checks/week/hop/solution.rs"], b"");
    assert_eq!(files["crates/week/exercises/hop.rs"], b"todo");
    assert!(handout_date::of(&files, "week").is_some());
}
