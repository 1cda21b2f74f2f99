//! Has Cargo build the checks' libraries once, and learns how it would compile each harness.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use checker::checkout::Checkout;
use checker::compiler::{self, Compilation};
use checker::exit::Error;
use checker::{cargo, child};
use lesson_kit::exercise::Exercise;

use crate::catalog::Catalog;

/// Names the folder in which the stand-in leaves each command.
const FOLDER_VARIABLE: &str = "COURSE_COMPILATIONS";
/// With it, a failure can be filmed.
const FILM_FEATURE: &str = "--features=lesson-kit/wire";

/// By the exercises' ids.
pub(super) type Compilations = BTreeMap<&'static str, Compilation>;

pub(super) fn learn(
    catalog: &Catalog,
    exercises: &[&'static Exercise],
) -> Result<Compilations, Error> {
    let mut all = Compilations::new();
    for checkout in &catalog.checkouts {
        let is_there = |it: &&Exercise| catalog.checkout_of(it).root() == checkout.root();
        let own = Vec::from_iter(exercises.iter().copied().filter(is_there));
        for (features, group) in cargo::by_features(checkout, &own) {
            cargo::warn_of_features(group[0], &features);
            all.extend(learn_together(checkout, &group, &features)?);
        }
    }
    Ok(all)
}

fn learn_together(
    checkout: &Checkout,
    exercises: &[&'static Exercise],
    features: &[String],
) -> Result<Compilations, Error> {
    let folder = tempfile::tempdir().map_err(Error::cannot("make a temporary folder"))?;
    let mut cargo = cargo::for_harnesses(checkout, exercises, features);
    compiler::stand_in(cargo.arg(FILM_FEATURE).env(FOLDER_VARIABLE, folder.path()))?;
    let finished = child::capture(&mut cargo, cargo::EXCUSE)?;

    let learnt = |exercise: &&'static Exercise| {
        let bytes = fs::read(folder.path().join(exercise.target().replace('-', "_"))).ok()?;
        Some((exercise.id, serde_json::from_slice(&bytes).ok()?))
    };
    exercises.iter().map(learnt).collect::<Option<_>>().ok_or_else(|| {
        let errors: String =
            cargo::read_messages(&finished.stdout).into_values().map(|it| it.errors).collect();
        Error::Unusable(format!(
            "your checks do not build, so nothing was marked.\n\n{errors}{}",
            finished.stderr
        ))
    })
}

/// If Cargo started this process in the compiler's place, this does the compiler's job.
pub(crate) fn stand_in_for_the_compiler() -> Option<ExitCode> {
    let folder = env::var_os(FOLDER_VARIABLE)?;
    let (crate_name, mut command) = compiler::asked_for()?;
    if !is_a_harness(&crate_name)
        || !command.get_args().any(|it| it.to_string_lossy().ends_with("harness.rs"))
    {
        return Some(compiler::run(&mut command).unwrap_or(ExitCode::FAILURE));
    }
    let json = Compilation::of(&command).and_then(|it| serde_json::to_vec(&it).ok());
    // `learn` says so if this fails. Cargo is told of a failure, since no program was made.
    let _ = fs::write(Path::new(&folder).join(crate_name), json.unwrap_or_default());
    Some(ExitCode::FAILURE)
}

fn is_a_harness(name: &str) -> bool {
    name.replace('-', "_").starts_with("exercise_")
}
