//! Writes a replay as a person would: short, with only the config that is not the default.

use std::fmt;

use super::Replay;
use super::record::FORMAT;
use crate::data::{self, Data, Fields, quoted};
use crate::lesson::config_fields;
use crate::{Lesson, text};

const LINE_WIDTH: usize = 88;
const FIELDS_A_LINE: usize = 4;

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

impl<G: Lesson> Replay<G> {
    /// For a message: the script, and whatever is not as in a default game.
    pub(crate) fn setting(&self) -> String {
        let mut setting = self.script.in_a_message::<G>("the start is wrong") + "\n";
        for (name, table) in [("config", &changed_config(&self.game)), ("start", &self.start_table)]
        {
            let line = |fields| data::lines(fields).trim_end().replace('\n', ", ");
            let lines: Vec<String> = table.chunks(FIELDS_A_LINE).map(line).collect();
            if !lines.is_empty() {
                setting += &format!("{name:10}{}\n", lines.join(",\n          "));
            }
        }
        setting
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
    let mut config = config_fields(game);
    config.retain(|(name, value)| defaults.field(name).unwrap_or(&Data::None) != value);
    config
}

fn wrapped(words: &[String]) -> String {
    let mut lines = text::wrapped(words, LINE_WIDTH);
    if lines.len() > 1 {
        lines.push(String::new());
    }
    lines.join("\n")
}
