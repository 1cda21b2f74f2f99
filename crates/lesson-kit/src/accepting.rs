//! `course accept`: makes scenarios expect what the game now does. A project's own program does it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::replay::accept;
use crate::{Lesson, Overwrite, read_replay, save, text};

/// Holds a list of files as JSON.
pub const FILES_VARIABLE: &str = "COURSE_ACCEPT";

/// The rest of a program's `main`, if `course accept` has started it.
pub fn if_asked<G: Lesson>() -> Option<ExitCode> {
    let files: Vec<PathBuf> = serde_json::from_str(&env::var(FILES_VARIABLE).ok()?).ok()?;
    let (mut has_accepted, mut has_refused) = (false, false);
    for file in files {
        let name = text::printable(&file.display().to_string());
        match accept_file::<G>(&file) {
            Ok(Some(summary)) => {
                println!("{name}: accepted\n{summary}");
                has_accepted = true;
            }
            Ok(None) => {}
            Err(why) => {
                println!("{name}: not accepted: {why}\n");
                has_refused = true;
            }
        }
    }
    if !has_accepted && !has_refused {
        println!("There is nothing to accept: each scenario ends as it expects.");
    }
    Some(ExitCode::from(u8::from(has_refused)))
}

/// Returns what has changed, if anything has.
pub fn accept_file<G: Lesson>(file: &Path) -> Result<Option<String>, String> {
    let text = read_replay(file).map_err(|why| why.to_string())?;
    let Some(accepted) = accept::<G>(&text)? else { return Ok(None) };
    save(file, accepted.text, Overwrite::Yes).map_err(|why| format!("cannot write it: {why}"))?;
    Ok(Some(accepted.summary))
}
