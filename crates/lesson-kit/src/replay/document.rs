//! The part of reading a replay that is the same for every game: TOML, letter case, line numbers.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::record::FORMAT;
use super::{ReplayError, advice, limits};
use crate::data::{Data, Fields};
use crate::text;

const TOP_LEVEL: [&str; 8] =
    ["format", "game", "about", "mistake", "script", "config", "start", "expect"];

const NOT_TEXT: &str =
    "the file is not a replay: it is not UTF-8 text. If it should be one, save it as UTF-8";
const NOT_A_REPLAY: &str = "the file is not a replay. A replay is UTF-8 text with the line \
    `format = 1`, and a Life pattern in RLE has a line like `x = 3, y = 3`";

pub(super) type TomlItem<'a> = Spanned<DeValue<'a>>;

/// A replay file that has been parsed far enough to know which game it is for.
pub struct Document<'a> {
    text: &'a str,
    fields: DeTable<'a>,
}

impl<'a> Document<'a> {
    /// The text in a file's bytes, if it is within the limit and UTF-8.
    pub fn text_of(bytes: Vec<u8>) -> Result<String, ReplayError> {
        limits::check_bytes(bytes.len())?;
        String::from_utf8(bytes).map_err(|_| ReplayError::whole_file(NOT_TEXT))
    }

    /// Reads the TOML, and checks the format and the top-level names.
    pub fn parse(text: &'a str) -> Result<Self, ReplayError> {
        limits::check_bytes(text.len())?;
        limits::check_pieces(text)?;
        Self::parse_within_limits(text).map_err(|error| {
            if advice::is_meant_as_a_replay(text) {
                error
            } else {
                ReplayError::whole_file(NOT_A_REPLAY)
            }
        })
    }

    fn parse_within_limits(text: &'a str) -> Result<Self, ReplayError> {
        let mut document = Self { text, fields: DeTable::default() };
        limits::check_depth(text).map_err(|(span, why)| document.error_at(span, why))?;
        let parsed = DeTable::parse(text).map_err(|error| {
            document.error_at(error.span().unwrap_or_default(), advice::on_syntax(text, &error))
        })?;
        document.fields = document.lower_table(parsed.into_inner())?;

        // A later format may have other fields, so this comes first.
        let format = document.required("format", "format = 1")?;
        if document.read::<i64>("format", format.clone())? != FORMAT {
            let message =
                "this program reads only `format = 1`; a later format needs a later release";
            return Err(document.error_at(format.span(), message));
        }
        match document.fields.keys().find(|name| !TOP_LEVEL.contains(&name.get_ref().as_ref())) {
            Some(name) => Err(document.error_at(
                name.span(),
                text::unknown("table or field", name.get_ref(), &TOP_LEVEL),
            )),
            None => Ok(document),
        }
    }

    /// What the file says that it shows; may be empty.
    pub fn about(&self) -> &str {
        self.fields.get("about").and_then(|about| about.get_ref().as_str()).unwrap_or_default()
    }

    /// The place in `names` of the game that the file is for.
    pub fn game_among(&self, names: &[&str]) -> Result<usize, ReplayError> {
        self.choose("game", self.required("game", "game = \"snake\"")?, names)
    }

    /// The place in `names` of the word in `item`.
    pub(super) fn choose(
        &self,
        field: &str,
        item: &TomlItem<'a>,
        names: &[&str],
    ) -> Result<usize, ReplayError> {
        let word: String = self.read(field, item.clone())?;
        let place = names.iter().position(|name| *name == word.trim());
        place.ok_or_else(|| self.error_at(item.span(), text::unknown(field, &word, names)))
    }

    pub(super) fn take(&mut self, field: &str) -> Option<TomlItem<'a>> {
        self.fields.remove(field)
    }

    pub(super) fn required(
        &self,
        field: &str,
        example: &str,
    ) -> Result<&TomlItem<'a>, ReplayError> {
        self.fields.get(field).ok_or_else(|| {
            ReplayError::whole_file(format!(
                "`{field}` is missing: put a line like `{example}` above the first [table]"
            ))
        })
    }

    /// Reads a value or a table into a type. An error names the field that it is about.
    pub(super) fn read<T: DeserializeOwned>(
        &self,
        name: &str,
        item: TomlItem<'a>,
    ) -> Result<T, ReplayError> {
        let (span, fields) = (item.span(), field_spans(&item));
        T::deserialize(ValueDeserializer::from(item)).map_err(|error| {
            let at = error.span().unwrap_or(span);
            let field = fields.iter().find(|(_, value)| value.contains(&at.start));
            let name = field.map_or(name, |(field, _)| field);
            self.error_at(at, format!("in `{name}`: {}", advice::in_plain_words(error.message())))
        })
    }

    /// Reads a table whose fields have no type of their own.
    pub(super) fn fields_of(&self, table: &TomlItem<'a>) -> Result<Fields, ReplayError> {
        let fields = table.get_ref().as_table().into_iter().flatten();
        fields
            .map(|(name, item)| Ok((name.get_ref().to_string(), self.data(name.get_ref(), item)?)))
            .collect()
    }

    pub(super) fn data(&self, name: &str, item: &TomlItem<'a>) -> Result<Data, ReplayError> {
        Ok(match item.get_ref() {
            DeValue::Table(_) => Data::Table(self.fields_of(item)?),
            DeValue::Array(items) => Data::List(
                items.iter().map(|item| self.data(name, item)).collect::<Result<_, _>>()?,
            ),
            DeValue::Boolean(truth) => Data::Truth(*truth),
            DeValue::Integer(_) => Data::Whole(self.read(name, item.clone())?),
            DeValue::Float(_) => Data::of(&self.read::<f64>(name, item.clone())?),
            DeValue::String(_) | DeValue::Datetime(_) => Data::Text(self.read(name, item.clone())?),
        })
    }

    pub(super) fn error_at(&self, span: Range<usize>, message: impl AsRef<str>) -> ReplayError {
        let line = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        ReplayError::at_line(line, text::printable(&text::abridged(message.as_ref(), 500)))
    }

    /// Where `word` first stands within `span`, outside comments; failing that, the whole span.
    pub(super) fn find_word(&self, span: Range<usize>, word: &str) -> Range<usize> {
        let mut start = span.start;
        for line in self.text[span.clone()].split_inclusive('\n') {
            let words = line.split('#').next().unwrap_or(line);
            let mut words = words.split(|c: char| c.is_whitespace() || c == '"' || c == '\'');
            if words.any(|other| other.to_lowercase() == word) {
                return start..start;
            }
            start += line.len();
        }
        span
    }

    /// Names and words may be in any letter case. Only `about` is kept as it was written.
    fn lower_table(&self, table: DeTable<'a>) -> Result<DeTable<'a>, ReplayError> {
        let mut lowered = DeTable::default();
        for (name, mut item) in table {
            let name = Spanned::new(name.span(), name.get_ref().to_lowercase().into());
            if lowered.contains_key(&name) {
                return Err(
                    self.error_at(name.span(), format!("`{}` is given twice", name.get_ref()))
                );
            }
            if name.get_ref() != "about" {
                self.lower_item(&mut item)?;
            }
            lowered.insert(name, item);
        }
        Ok(lowered)
    }

    fn lower_item(&self, item: &mut TomlItem<'a>) -> Result<(), ReplayError> {
        match item.get_mut() {
            DeValue::String(word) => *word = word.to_lowercase().into(),
            DeValue::Array(items) => items.iter_mut().try_for_each(|item| self.lower_item(item))?,
            DeValue::Table(table) => *table = self.lower_table(std::mem::take(table))?,
            DeValue::Datetime(_) => {
                return Err(self.error_at(item.span(), "no field takes a date or a time"));
            }
            _ => {}
        }
        Ok(())
    }
}

/// The name of each field of a table, and where its value stands.
pub(super) fn field_spans(item: &TomlItem) -> Vec<(String, Range<usize>)> {
    let fields = item.get_ref().as_table().into_iter().flatten();
    fields.map(|(name, value)| (name.get_ref().to_string(), value.span())).collect()
}
