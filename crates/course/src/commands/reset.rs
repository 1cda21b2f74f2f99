use std::fs;
use std::io::{self, ErrorKind, Write};

use checker::checkout::{Checkout, course_file};
use checker::exit::{Error, Exit};
use checker::progress::Record;
use checker::syllabus::Syllabus;
use checker::{naming, plan};
use lesson_kit::Overwrite;
use lesson_kit::exercise::Exercise;

pub(crate) fn run(syllabus: &Syllabus, name: &str) -> Result<Exit, Error> {
    let exercise = naming::find(syllabus, name)?;
    let checkout = Checkout::find(syllabus)?;
    let _lock = checkout.lock()?;
    let (file, starter) = (exercise.file(), exercise.starter.as_bytes());

    let backup = match fs::read(checkout.path(&file)) {
        Ok(answer) if answer == starter => Ok(None),
        Ok(answer) => back_up(&checkout, exercise, &answer).map(Some),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    };
    let backup = backup.map_err(Error::cannot(format!("back up {file}, so it is unchanged")))?;
    let replaced = checkout.save(&file, starter, Overwrite::Yes);
    replaced.map_err(Error::cannot(format!("write {file}, so it is unchanged")))?;
    Record::default().store(&checkout, exercise);

    let mut out = io::stdout().lock();
    if let Some(backup) = backup {
        writeln!(out, "Your answer is kept in {}", checkout.relative(&backup))?;
    }
    writeln!(out, "{} is in its original state.", checkout.relative(&file))?;
    if let Some((file, starter)) = plan::of(exercise) {
        if checkout.path(&file).exists() {
            writeln!(out, "Your plan, {}, is untouched.", checkout.relative(&file))?;
        } else {
            let restored = checkout.save(&file, starter.as_bytes(), Overwrite::No);
            restored.map_err(Error::cannot(format!("write {file}")))?;
        }
    }
    Ok(Exit::Success)
}

/// Saves the answer under a number that no earlier backup has, and returns the path.
fn back_up(checkout: &Checkout, exercise: &Exercise, answer: &[u8]) -> io::Result<String> {
    let mut files = (1..).map(|number| course_file("backups", exercise, &format!("-{number}.rs")));
    let file = files.find(|file| !checkout.path(file).exists()).expect("numbers do not run out");
    checkout.save(&file, answer, Overwrite::No)?;
    Ok(file)
}
