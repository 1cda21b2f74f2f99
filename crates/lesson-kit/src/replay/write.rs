//! Writes a replay as a person would: short, with only the config that is not the default.

use std::fmt;

use super::Replay;
use super::record::FORMAT;
use crate::Lesson;
use crate::data::{self, Data, Fields, quoted};

const LINE_WIDTH: usize = 88;

impl<G: Lesson> fmt::Display for Replay<G> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "format = {FORMAT}\ngame = {}", quoted(G::NAME))?;
        if !self.about.is_empty() {
            writeln!(out, "about = {}", quoted(&self.about))?;
        }
        if let Some(mistake) = &self.mistake {
            writeln!(out, "mistake = {}", quoted(mistake.name))?;
        }
        writeln!(out, "script = {}", quoted(&wrapped(&self.script.words::<G>())))?;

        let config = changed_config(&self.game);
        for (name, table) in
            [("config", &config), ("start", &self.start_table), ("expect", &self.expect)]
        {
            if !table.is_empty() {
                write!(out, "\n[{name}]\n{}", data::lines(table))?;
            }
        }
        Ok(())
    }
}

/// So that a failing property shows a file that the lab can open.
impl<G: Lesson> fmt::Debug for Replay<G> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{self}")
    }
}

fn changed_config<G: Lesson>(game: &G) -> Fields {
    let defaults = Data::of(G::default().config());
    let mut config = Data::of(game.config()).fields().cloned().unwrap_or_default();
    config.retain(|(name, value)| defaults.field(name).unwrap_or(&Data::None) != value);
    config
}

fn wrapped(words: &[String]) -> String {
    let mut lines = vec![String::new()];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.clone()),
        }
    }
    if lines.len() > 1 {
        lines.push(String::new());
    }
    lines.join("\n")
}
