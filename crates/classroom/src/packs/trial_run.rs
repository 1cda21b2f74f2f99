//! Tries a handout as a student would have it, with each solution as the answer.

use std::fs;

use anstream::adapter::strip_str;
use checker::checkout::Checkout;
use checker::exit::Error;
use checker::new_package::way_to;
use checker::{cargo, child};
use parcel::Files;
use toml::{Table, Value};

use super::workspace;

/// At another path than the pack's own crates, or Cargo would take one build for the other.
const PLACE: &str = "handed-out";

pub(crate) fn run(handout: &Files, pack: &Checkout, course: &Checkout) -> Result<(), Error> {
    let folder = tempfile::tempdir().map_err(Error::cannot("make a temporary folder"))?;
    let mut manifest =
        workspace::with_the_course_at(pack, course, &way_to(course.root(), folder.path())?)?;
    let mut members =
        manifest.remove("workspace").and_then(|it| it.try_into::<Table>().ok()).unwrap_or_default();
    members.remove("default-members");
    members.insert("members".to_owned(), Value::from(vec![format!("{PLACE}/crates/*")]));

    let answers = pack.exercises().map(|it| (it.file(), it.solution.into()));
    let mut files: Files = handout
        .clone()
        .into_iter()
        .chain(answers)
        .map(|(path, bytes)| (format!("{PLACE}/{path}"), bytes))
        .collect();
    files.insert(
        "Cargo.toml".to_owned(),
        Table::from_iter([("workspace".to_owned(), members.into())]).to_string().into(),
    );
    for file in ["Cargo.lock", ".cargo/config.toml"] {
        files.insert(
            file.to_owned(),
            fs::read(pack.path(file)).map_err(Error::cannot(format!("read {file}")))?,
        );
    }
    parcel::write_all(&files, folder.path()).map_err(Error::cannot("write a temporary file"))?;

    let mut cargo = cargo::Folders::of(pack.root())?.command("test", folder.path());
    cargo.args(["--quiet", "--profile=course", "--test=exercise-*"]);
    let finished = child::capture(&mut cargo, "Trying the handout as a student would...")?;
    if finished.status.success() {
        return Ok(());
    }
    let said = strip_str(&(finished.stdout + &finished.stderr))
        .to_string()
        .replace(&format!("{PLACE}/"), "");
    Err(Error::Unusable(format!(
        "{}\n\nSo no handout was made. Each solution must pass its check.rs, and that file must use nothing of \
         solution.rs or hidden.rs, which students do not get.",
        said.trim()
    )))
}
