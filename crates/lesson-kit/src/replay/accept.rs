//! Brings the `[expect]` of a file up to date, and changes no other byte of it.

use std::ops::Range;

use toml::de::DeTable;

use super::changes;
use super::expect::{can_expect, rounded};
use super::{Document, Replay};
use crate::data::{Data, path_to};
use crate::{Lesson, Planted, compare};

pub(crate) struct Accepted {
    /// The whole file.
    pub(crate) text: String,
    /// A line for each of the first few values that have changed.
    pub(crate) summary: String,
}

/// `None` if the file holds as it is. A game that breaks a law or panics is never accepted.
pub(crate) fn accept<G: Lesson>(text: &str) -> Result<Option<Accepted>, String> {
    let parse = || Document::parse(text).map_err(|why| why.to_string());
    let (file, mut rest) = (parse()?, parse()?);
    let expect = rest.take("expect");
    let mut replay =
        Replay::<G>::from_document(rest, &Planted::default()).map_err(|why| why.to_string())?;
    replay.mistake = None;
    let (end, findings) = replay.run();
    if let Some(finding) = findings.first() {
        return Err(finding.to_string());
    }
    let Some(expect) = expect else { return Ok(None) };
    let table = expect.get_ref().as_table().ok_or("`expect` is no table")?;

    let (state, start) = (Data::of(end.subject().state()), Data::of(replay.start()));
    let mut editor = Editor { text, file, sets: G::SETS, edits: Vec::new(), changes: Vec::new() };
    editor.edit("", table, &state, Some(&start))?;
    if editor.edits.is_empty() {
        return Ok(None);
    }
    let mut text = text.to_owned();
    editor.edits.sort_by_key(|(span, _)| span.start);
    editor.edits.into_iter().rev().for_each(|(span, new)| text.replace_range(span, &new));

    let holds = text.parse::<Replay<G>>().is_ok_and(|mut replay| {
        replay.mistake = None;
        replay.run().1.is_empty()
    });
    let summary = changes::summary(&editor.changes);
    match holds {
        true => Ok(Some(Accepted { text, summary })),
        false => Err(format!("its [expect] must be changed by hand:\n{summary}")),
    }
}

struct Editor<'a> {
    text: &'a str,
    file: Document<'a>,
    sets: &'a [&'a str],
    edits: Vec<(Range<usize>, String)>,
    changes: Vec<String>,
}

impl<'a> Editor<'a> {
    /// Only the outermost table has a `start`.
    fn edit(
        &mut self,
        path: &str,
        table: &DeTable<'a>,
        state: &Data,
        start: Option<&Data>,
    ) -> Result<(), String> {
        for (key, item) in table {
            let (name, span) = (key.get_ref().as_ref(), item.span());
            let (path, actual) = (path_to(path, name), state.field(name));
            let old = self.file.data(name, item).map_err(|why| why.to_string())?;
            if actual.is_some_and(|actual| compare::holds(&path, &old, actual, self.sets)) {
                continue;
            }
            let follows_its_name = self.text[..span.start].trim_end().ends_with('=');
            if !follows_its_name && let Some(inner) = item.get_ref().as_table() {
                self.edit(&path, inner, actual.unwrap_or(&Data::None), None)?;
                continue;
            }
            let new = actual.map(|actual| rounded(in_the_shape_of(&old, actual))).filter(|new| {
                start.is_none_or(|start| can_expect(&(name.to_owned(), new.clone()), start))
            });
            changes::between(&path, &old, new.as_ref(), &mut self.changes);
            self.edits.push(match new {
                Some(new) => (span, new.to_string()),
                None => (self.lines_of(key.span().start..span.end), String::new()),
            });
        }
        Ok(())
    }

    /// The span from the start of its line, and with the end of its line unless a comment is there.
    fn lines_of(&self, span: Range<usize>) -> Range<usize> {
        let start = self.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let rest = self.text[span.end..].trim_start_matches([' ', '\t', '\r']);
        start..self.text.len() - rest.strip_prefix('\n').unwrap_or(rest).len()
    }
}

/// Without the fields that the file has left out.
fn in_the_shape_of(old: &Data, actual: &Data) -> Data {
    match (old, actual) {
        (Data::Table(chosen), Data::Table(_) | Data::Variant(_)) => {
            let field = |(name, old): &(String, Data)| {
                Some((name.clone(), in_the_shape_of(old, actual.field(name)?)))
            };
            let fields = Vec::from_iter(chosen.iter().filter_map(field));
            if fields.is_empty() && !chosen.is_empty() {
                actual.clone()
            } else {
                Data::Table(fields)
            }
        }
        (Data::List(olds), Data::List(items)) if let Some(last) = olds.last() => {
            let item = |(place, it)| in_the_shape_of(olds.get(place).unwrap_or(last), it);
            Data::List(items.iter().enumerate().map(item).collect())
        }
        _ => actual.clone(),
    }
}
