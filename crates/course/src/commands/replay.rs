use std::fmt::Display;
use std::path::Path;

use lesson_kit::{Document, read_replay, text};

use crate::exit::{Error, Exit};
use crate::playback::{Ending, Options};
use crate::syllabus::Syllabus;

pub(crate) fn run(syllabus: &Syllabus, file: &Path, options: Options) -> Result<Exit, Error> {
    let name = text::printable(&file.display().to_string());
    let unusable = |why: &dyn Display| Error::Unusable(format!("{name}: {why}"));
    let text = read_replay(file).map_err(|why| unusable(&why))?;
    let text = syllabus.file_formats.iter().try_fold(text, |text, convert| convert(text));
    let text = text.map_err(|why| unusable(&why))?;
    let findings = open(syllabus, &text, options).map_err(|why| unusable(&why))??;
    for finding in &findings {
        anstream::eprintln!("{name}: {finding}");
    }
    Ok(if findings.is_empty() { Exit::Success } else { Exit::Failure })
}

fn open(syllabus: &Syllabus, text: &str, options: Options) -> Ending {
    let document = Document::parse(text)?;
    let names: Vec<&str> = syllabus.games.iter().map(|game| game.name).collect();
    (syllabus.games[document.game_among(&names)?].replay)(document, options)
}
