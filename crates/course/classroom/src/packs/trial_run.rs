//! Has Cargo test a pack, and its handout.

use std::process::Command;

use anstream::adapter::strip_str;
use checker::checkout::Checkout;
use checker::exit::Error;
use checker::{cargo, child};
use parcel::Files;

use super::copy::{FILM_FEATURE, PackCopy};

/// Runs each `proof.rs`.
pub(crate) fn test_proofs(pack: &Checkout, name: &str) -> Result<(), Error> {
    let mut cargo = cargo::command("test", pack.root());
    match failure_of(cargo.args(["--lib", "--package", name]), "Proving the checks...")? {
        None => Ok(()),
        Some(said) => {
            Err(Error::Unusable(format!("{said}\n\nA proof fails, so no handout was made.")))
        }
    }
}

/// Tries it as a student would have it, with each solution as the answer.
pub(crate) fn test_handout(
    handout: &Files,
    pack: &Checkout,
    course: &Checkout,
) -> Result<(), Error> {
    let mut files = handout.clone();
    files.extend(pack.exercises().map(|it| (it.file(), it.solution.into())));
    let copy = PackCopy::of(files, "handed-out", pack, course)?;
    let mut cargo = cargo::command("test", pack.root());
    copy.redirect(cargo.arg("--test=exercise-*"));
    let Some(said) = failure_of(&mut cargo, "Trying the handout as a student would...")? else {
        return Ok(());
    };
    Err(Error::Unusable(format!(
        "{}\n\nSo no handout was made. Each solution must pass its check.rs, and that file must use nothing of \
         solution.rs or hidden.rs, which students do not get.",
        copy.with_plain_paths(&said)
    )))
}

fn failure_of(cargo: &mut Command, notice: &str) -> Result<Option<String>, Error> {
    // With the feature that a marking needs, all three share one build of the course's libraries.
    let finished =
        child::capture(cargo.args(["--quiet", "--profile=course", FILM_FEATURE]), notice)?;
    let said = strip_str(&(finished.stdout + &finished.stderr)).to_string();
    Ok((!finished.status.success()).then(|| said.trim().to_owned()))
}
