//! Opens the lab with the student's answers in it, by writing a `main` that swaps them in.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use lesson_kit::Overwrite;
use lesson_kit::exercise::{Exercise, Kind};

use crate::checkout::Checkout;
use crate::exit::{Error, Exit};
use crate::marking::{self, Marked};
use crate::progress::Progress;
use crate::syllabus::Syllabus;
use crate::{cargo, child, naming};

const MAIN_FILE: &str = ".course/lab_main.rs";

pub(crate) fn run(
    syllabus: &Syllabus,
    with: &[String],
    arguments: &[OsString],
) -> Result<Exit, Error> {
    let named =
        with.iter().map(|name| naming::find(syllabus, name)).collect::<Result<Vec<_>, _>>()?;
    let checkout = Checkout::find(syllabus)?;
    let chosen = if named.is_empty() { passed(&checkout)? } else { runnable(&checkout, &named)? };
    require_simulation_if_asked_for(&checkout, &chosen, arguments)?;
    if !checkout.path("lab/Cargo.toml").is_file() {
        let why = "this checkout has no `lab` folder, so there is no lab to put your answers in";
        return Err(Error::Unusable(why.to_owned()));
    }

    let mut out = io::stdout().lock();
    if chosen.is_empty() {
        writeln!(out, "None of your code is in the lab yet, so it plays by the library's rules.")?;
    } else {
        let ids: Vec<&str> = chosen.iter().map(|exercise| exercise.id).collect();
        writeln!(out, "Your code in the lab: {}", ids.join(", "))?;
    }
    let saved = checkout.save(MAIN_FILE, main_with(&checkout, &chosen).as_bytes(), Overwrite::Yes);
    saved.map_err(Error::cannot(format!("write {MAIN_FILE}")))?;

    run_a_copy(&cargo::build_lab(&checkout, MAIN_FILE)?, arguments)
}

/// Windows lets nothing replace a program that is running, so an open lab would stop a build.
fn run_a_copy(program: &Path, arguments: &[OsString]) -> Result<Exit, Error> {
    let cannot = || Error::cannot(format!("copy {}", program.display()));
    let beside = program.parent().unwrap_or(program);
    let folder = tempfile::TempDir::with_prefix_in("open-lab-", beside).map_err(cannot())?;
    let copy = folder.path().join(program.file_name().unwrap_or_default());
    fs::copy(program, &copy).map_err(cannot())?;
    match child::show(Command::new(copy).args(arguments))?.code() {
        Some(0) => Ok(Exit::Success),
        _ => Err(Error::Unusable("the lab stopped, for the reason above".to_owned())),
    }
}

/// The lab would only call it an unknown game, and only after minutes of building.
fn require_simulation_if_asked_for(
    checkout: &Checkout,
    chosen: &[&Exercise],
    arguments: &[OsString],
) -> Result<(), Error> {
    let is_asked_for = |it: &&Exercise| {
        let name = checkout
            .syllabus()
            .name_in_lab(it.kind)
            .filter(|_| matches!(it.kind, Kind::Simulation { .. }));
        name.is_some_and(|name| arguments.iter().any(|word| word.eq_ignore_ascii_case(name)))
    };
    match checkout.exercises().find(is_asked_for) {
        Some(&Exercise { id, .. }) if chosen.iter().all(|exercise| exercise.id != id) => {
            Err(Error::Unusable(format!(
                "your simulation is not in the lab yet. To see what it needs: cargo course check {id}"
            )))
        }
        _ => Ok(()),
    }
}

/// Every answer that a game can play by and that passes now.
fn passed(checkout: &Checkout) -> Result<Vec<&'static Exercise>, Error> {
    let playable: Vec<_> = checkout.exercises().filter(|it| it.kind != Kind::Alone).collect();
    let all = marking::mark(checkout, &playable)?;
    for Marked { exercise: Exercise { id, .. }, finishes, .. } in
        all.iter().filter(|marked| marked.status == Progress::Failed)
    {
        let offer = format!(" To watch it anyway, put `--with {id}` first.");
        writeln!(
            io::stdout(),
            "Left out: {id} does not pass.{}",
            if *finishes { &offer } else { "" }
        )?;
    }
    Ok(all.iter().filter(|it| it.status == Progress::Passed).map(|it| it.exercise).collect())
}

/// These answers, right or wrong, so long as none would stop the lab from building or hang it.
fn runnable(checkout: &Checkout, named: &[&Exercise]) -> Result<Vec<&'static Exercise>, Error> {
    let chosen: Vec<_> =
        checkout.exercises().filter(|it| named.iter().any(|other| other.id == it.id)).collect();
    if let Some(alone) = chosen.iter().find(|exercise| exercise.kind == Kind::Alone) {
        let id = alone.id;
        return Err(Error::Unusable(format!("{id} is checked on its own: no game plays by it")));
    }
    match marking::mark(checkout, &chosen)?.iter().find(|marked| !marked.finishes) {
        Some(Marked { exercise, message, .. }) => {
            Err(Error::Unusable(format!("{} cannot run in the lab yet.\n\n{message}", exercise.id)))
        }
        None => Ok(chosen),
    }
}

fn main_with(checkout: &Checkout, exercises: &[&Exercise]) -> String {
    let (mut modules, mut calls) = (String::new(), String::new());
    let mut games = BTreeMap::<&str, (Vec<&str>, String)>::new();
    for exercise in exercises {
        let module = exercise.target().replace('-', "_");
        let (checks, name) = (checkout.checks_folder(exercise), exercise.name().replace('-', "_"));
        let harness = format!("{checks}/{name}/harness.rs");
        let harness = checkout.path(&harness).to_string_lossy().into_owned();
        modules += &format!("#[allow(warnings)]\n#[path = {harness:?}]\nmod {module};\n");
        match exercise.kind {
            Kind::Rule { game } => {
                let (ids, swapped) = games.entry(game).or_insert((Vec::new(), "(game)".to_owned()));
                ids.push(exercise.id);
                // Innermost, so that no answer is replaced by what a later one brings with it.
                *swapped = swapped.replace("(game)", &format!("({module}::swap(game))"));
            }
            Kind::Simulation { .. } => calls += &format!(".with_simulation::<{module}::Own>()"),
            Kind::Alone => {}
        }
    }
    for (game, (ids, swapped)) in games {
        calls += &format!(".with_rules::<{game}>(&{ids:?}, |game| {swapped})");
    }
    format!(
        "{modules}\n#[allow(unused_parens)]\nfn main() -> std::process::ExitCode {{\n    lab::Lab::default(){calls}.run()\n}}\n"
    )
}
