use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;

use checker::checkout::Checkout;
use checker::exit::{Error, Exit};
use checker::syllabus::Syllabus;
use checker::{cargo, child};
use lesson_kit::exercise::Exercise;
use lesson_kit::playback::{REQUEST_VARIABLE, ReplayRequest};
use lesson_kit::{Document, read_replay};

use crate::project::Project;

pub(crate) fn run(syllabus: &Syllabus, request: &ReplayRequest) -> Result<Exit, Error> {
    let unusable = |why: &dyn Display| Error::Unusable(request.about(why));
    let text = read_replay(&request.file).map_err(|why| unusable(&why))?;
    let text = syllabus.file_formats.iter().try_fold(text, |text, convert| convert(text));
    let text = text.map_err(|why| unusable(&why))?;
    let document = Document::parse(&text).map_err(|why| unusable(&why))?;

    // A project's game may have the name of one of ours.
    if let Some(project) = Project::find() {
        return replay_in(&project.build()?.program()?, request);
    }
    // Only an exercise's harness holds a student's simulation, or the game of a handout.
    let is_elsewhere = |name: &&str| syllabus.games.iter().all(|game| game.name != *name);
    let holds_the_game = |it: &&Exercise| {
        let name = syllabus.name_in_lab(it.kind).filter(is_elsewhere);
        name.is_some_and(|name| document.game_among(&[name]).is_ok())
    };
    if let Some(exercise) = syllabus.exercises().find(holds_the_game) {
        let checkout = Checkout::find(syllabus)?;
        let _lock = checkout.lock()?;
        return replay_in(&harness(&checkout, exercise)?, request);
    }

    let names: Vec<&str> = syllabus.games.iter().map(|game| game.name).collect();
    let game = &syllabus.games[document.game_among(&names).map_err(|why| unusable(&why))?];
    let findings =
        (game.replay)(document, &syllabus.planted, request).map_err(|why| unusable(&why))??;
    for finding in &findings {
        anstream::eprintln!("{}", request.about(finding));
    }
    Ok(if findings.is_empty() { Exit::Success } else { Exit::Failure })
}

fn harness(checkout: &Checkout, exercise: &Exercise) -> Result<PathBuf, Error> {
    cargo::build_harnesses(checkout, &[exercise])?.remove(0).program()
}

/// Has a program that holds the student's game play the file.
fn replay_in(program: &Path, request: &ReplayRequest) -> Result<Exit, Error> {
    let request = serde_json::to_string(request).map_err(|it| Error::Unusable(it.to_string()))?;
    let status = child::run(Command::new(program).env(REQUEST_VARIABLE, request))?;
    match status.code() {
        Some(0) => Ok(Exit::Success),
        Some(1) => Ok(Exit::Failure),
        Some(2) => Err(Error::AlreadyPrinted),
        _ => Err(Error::Unusable(format!("your game's code ended the replay ({status})"))),
    }
}
