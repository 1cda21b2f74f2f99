//! The part of reading a replay that depends on its game.

use std::ops::Range;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::{TomlItem, field_spans};
use super::expect::check_fields;
use super::{Document, Replay, ReplayError};
use crate::data::Data;
use crate::lesson::empty_config;
use crate::{Lesson, NoConfig, Planted, Refusal, Script, panics};

impl<G: Lesson> FromStr for Replay<G> {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Self::from_document(Document::parse(text)?, &Planted::default())
    }
}

impl<G: Lesson> Replay<G> {
    /// Reads and checks the rest of a file. What this accepts can be run.
    #[doc(hidden)]
    pub fn from_document(file: Document, planted: &Planted) -> Result<Self, ReplayError> {
        // The game's own code reads the tables, and may be a student's.
        panics::catch(|| Self::read(file, planted)).unwrap_or_else(|panic| {
            Err(ReplayError::whole_file(format!("starting the game panicked: {panic}")))
        })
    }

    fn read(mut file: Document, planted: &Planted) -> Result<Self, ReplayError> {
        file.game_among(&[G::NAME])?;
        // Asked for first: a script below `[config]` is misplaced, not an unknown setting.
        let script = file.required("script", "script = \"tick*3\"")?.clone();
        let game = read_game::<G>(&mut file)?;
        let script = read_script(&file, script, &game)?;
        let mut replay = Self::new(game);
        replay.script = script;

        if let Some(about) = file.take("about") {
            replay.about = file.read("about", about)?;
        }
        if let Some(name) = file.take("mistake") {
            let mut mistakes = planted.with_mistakes::<G>();
            let names: Vec<&str> = mistakes.iter().map(|mistake| mistake.name).collect();
            replay.mistake = Some(mistakes.swap_remove(file.choose("mistake", &name, &names)?));
        }
        if let Some(start) = take_table(&mut file, "start")? {
            replay.read_start(&file, start)?;
        }
        if let Some(expect) = take_table(&mut file, "expect")? {
            check_fields(&file, &expect, &Data::of(&replay.start))?;
            replay.expect = file.fields_of(&expect)?;
        }
        Ok(replay)
    }

    fn read_start<'a>(
        &mut self,
        file: &Document<'a>,
        table: TomlItem<'a>,
    ) -> Result<(), ReplayError> {
        let (span, fields) = (table.span(), field_spans(&table));
        self.start = (self.game.start_from(file.read("start", table.clone())?))
            .map_err(|refusal| refused(file, &span, &fields, &refusal))?;
        for law in self.game.laws() {
            law.judge_state(&self.game, &self.start).map_err(|detail| {
                let message = format!(
                    "[start] breaks the law `{}`: {detail}. This should hold: {}",
                    law.name, law.says
                );
                file.error_at(span.clone(), message)
            })?;
        }
        self.start_table = file.fields_of(&table)?;
        Ok(())
    }
}

fn read_game<G: Lesson>(file: &mut Document) -> Result<G, ReplayError> {
    let empty = || Spanned::new(0..0, DeValue::Table(DeTable::default()));
    let table = take_table(file, "config")?.unwrap_or_else(empty);
    let (span, fields) = (table.span(), field_spans(&table));
    let config = match empty_config::<G>() {
        Some(config) => file.read("config", table).map(|NoConfig {}| config)?,
        None => file.read("config", table)?,
    };
    G::from_config(config).map_err(|refusal| refused(file, &span, &fields, &refusal))
}

fn read_script<'a, G: Lesson>(
    file: &Document<'a>,
    item: TomlItem<'a>,
    game: &G,
) -> Result<Script<G::Key>, ReplayError> {
    let span = item.span();
    let words: String = file.read("script", item)?;
    Script::parse(game, &words)
        .map_err(|bad| file.error_at(file.find_word(span, bad.word), bad.why))
}

/// An empty table says nothing, so it is the same as none.
fn take_table<'a>(
    file: &mut Document<'a>,
    name: &str,
) -> Result<Option<TomlItem<'a>>, ReplayError> {
    let Some(item) = file.take(name) else { return Ok(None) };
    match item.get_ref().as_table() {
        Some(table) => Ok((!table.is_empty()).then_some(item)),
        None => Err(file.error_at(
            item.span(),
            format!("`{name}` is a table: write [{name}], then its fields"),
        )),
    }
}

fn refused(
    file: &Document,
    table: &Range<usize>,
    fields: &[(String, Range<usize>)],
    refusal: &Refusal,
) -> ReplayError {
    let field = fields.iter().find(|(name, _)| name == refusal.field);
    file.error_at(field.map_or(table, |(_, span)| span).clone(), refusal.to_string())
}
