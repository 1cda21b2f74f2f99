//! `course add`

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use parcel::starters::unanswered;
use parcel::{Files, handout_date};

use crate::plan::{Plan, starters};
use crate::{install, source};

/// Each crate of a handout has this file.
const HANDOUT_FILE: &str = "handout.json";

/// Returns what to tell the student.
pub(crate) fn run(root: &Path, handout: &Path) -> Result<String> {
    let kind = "a handout. To bring in a newer course, use `cargo course update`";
    let mut new = unanswered(source::read(handout, |path| handout_crate(path).is_some(), kind)?);
    let crates =
        BTreeSet::from_iter(new.keys().filter_map(|it| handout_crate(it)).map(str::to_owned));
    new.retain(|path, _| crates.iter().any(|name| is_in_crate(path, name)));

    for name in &crates {
        let folder = root.join("crates").join(name);
        ensure!(
            !folder.join("Cargo.toml").exists() || folder.join(HANDOUT_FILE).exists(),
            "your checkout has a crates/{name} of its own, so nothing was changed"
        );
    }
    let dates = Vec::from_iter(crates.iter().map(|name| handout_date::path(name)));
    let own = source::in_checkout(root, new.keys().chain(&dates))?;
    let kept = keep_newer_crates(&own, &mut new, &crates)?;

    let plan = Plan::from_to(&own, &new, None);
    let mut summary = "Your checkout has that handout already.\n".to_owned();
    if install::has_work(root, &plan) {
        let packages = Vec::from_iter(crates.iter().map(String::as_str));
        let changes = install::run(root, &plan, &packages, || Ok(()))?;
        summary = format!("The handout is added.\n{kept}{changes}");
    }
    if let Some(file) = starters(&new).keys().find(|file| file.ends_with(".rs")) {
        let page = Path::new(file).with_file_name("").with_file_name("README.md");
        summary +=
            &format!("\nRead {}, edit {file}, and run `cargo course watch`.\n", page.display());
    }
    Ok(summary)
}

fn is_in_crate(path: &str, name: &str) -> bool {
    path.starts_with(&format!("crates/{name}/"))
}

/// Older exercises are refused. An older game is only left out, since two packs may share one.
fn keep_newer_crates(own: &Files, new: &mut Files, crates: &BTreeSet<String>) -> Result<String> {
    let mut summary = String::new();
    for name in crates {
        if handout_date::of(new, name) >= handout_date::of(own, name) {
            continue;
        }
        ensure!(
            !starters(new).keys().any(|file| is_in_crate(file, name)),
            "that handout is older than the {name} that you have, so nothing was changed. If your \
             teacher wants you to go back to it, first delete {}",
            handout_date::path(name)
        );
        new.retain(|path, _| !is_in_crate(path, name));
        summary += &format!("Your crates/{name} is from a newer handout, so it stays as it is.\n");
    }
    Ok(summary)
}

fn handout_crate(path: &str) -> Option<&str> {
    let (name, file) = path.strip_prefix("crates/")?.split_once('/')?;
    (file == HANDOUT_FILE).then_some(name)
}
