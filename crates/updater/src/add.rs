//! `course add`

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use parcel::Files;
use parcel::starters::unanswered;

use crate::plan::{Plan, id_of, starters};
use crate::{install, news, source};

/// Each crate of a handout has it.
const MARK: &str = "handout.json";

pub(crate) fn run(root: &Path, handout: &Path) -> Result<()> {
    let kind = "a handout. To bring in a newer course, use `cargo course update`";
    let mut new = unanswered(source::read(handout, |path| crate_marked_by(path).is_some(), kind)?);
    let crates =
        BTreeSet::from_iter(new.keys().filter_map(|it| crate_marked_by(it)).map(str::to_owned));
    let is_its_own =
        |path: &str| crates.iter().any(|it| path.starts_with(&format!("crates/{it}/")));
    new.retain(|path, _| is_its_own(path));

    for name in &crates {
        let folder = root.join("crates").join(name);
        ensure!(
            !folder.join("Cargo.toml").exists() || folder.join(MARK).exists(),
            "your checkout has a crates/{name} of its own, so nothing was changed"
        );
    }
    let own = source::in_checkout(root, new.keys())?;
    refuse_names_in_use(&own, &new)?;

    let plan = Plan::from_to(&own, &new, None);
    let mut news = "Your checkout has that handout already.\n".to_owned();
    if !plan.changes.is_empty() {
        let packages = Vec::from_iter(crates.iter().map(String::as_str));
        let installed = install::run(root, &plan, &packages, || Ok(()))?;
        news = format!("The handout is added.\n{}", news::of(&plan, &installed));
    }
    if let Some(file) = starters(&new).keys().find(|file| file.ends_with(".rs")) {
        let page = Path::new(file).with_file_name("").with_file_name("README.md");
        news += &format!("\nRead {}, edit {file}, and run `cargo course watch`.\n", page.display());
    }
    let _ = write!(io::stdout(), "{news}");
    Ok(())
}

fn crate_marked_by(path: &str) -> Option<&str> {
    let (name, file) = path.strip_prefix("crates/")?.split_once('/')?;
    (file == MARK).then_some(name)
}

/// Cargo knows a check by its exercise's name alone.
fn refuse_names_in_use(own: &Files, new: &Files) -> Result<()> {
    let ids = |files| {
        Vec::from_iter(starters(files).keys().filter(|it| it.ends_with(".rs")).map(|it| id_of(it)))
    };
    let taken = ids(own);
    for id in ids(new) {
        let clashes = |it: &&String| **it != id && it.rsplit('/').next() == id.rsplit('/').next();
        if let Some(other) = taken.iter().find(clashes) {
            bail!(
                "{id} has the same name as {other}, so nothing was changed. Ask your teacher to rename it"
            );
        }
    }
    Ok(())
}
