//! What an `[expect]` table may hold.

use super::document::TomlItem;
use super::record::FORMAT;
use super::{Document, Replay, ReplayError};
use crate::data::{self, Data};
use crate::{Lesson, text};

/// A state that prints longer than this is left out of a recording, which should stay readable.
const LONGEST_EXPECT: usize = 16 << 10;

impl<G: Lesson> Replay<G> {
    /// Makes `state` the one that the replay must end in, unless it is too large to read.
    pub(crate) fn expect_state(&mut self, state: &G::State) {
        self.forget_expect();
        if self.game.heap_bytes(state) <= 8 * LONGEST_EXPECT
            && let Data::Table(mut fields) | Data::Variant(mut fields) | Data::Map(mut fields) =
                rounded(Data::of(state))
            && data::lines(&fields).len() <= LONGEST_EXPECT
        {
            let start = Data::of(&self.start);
            fields.retain(|field| can_expect(field, &start));
            self.expect = fields;
        }
    }
}

/// An `f64` has 17 digits, but only six places of it are compared.
pub(super) fn rounded(data: Data) -> Data {
    data.with_decimals(7, false)
}

/// Whether a file that begins at `start` may have this field in its `[expect]`. An enum can come to
/// hold names that the start lacks, and those would be refused as typos.
pub(super) fn can_expect(field: &(String, Data), start: &Data) -> bool {
    let text = format!("format = {FORMAT}\n[expect]\n{}", data::lines(std::slice::from_ref(field)));
    field.1.is_readable()
        && Document::parse(&text).is_ok_and(|mut file| {
            file.take("expect").is_some_and(|expect| check_fields(&file, &expect, start).is_ok())
        })
}

/// Every name in `[expect]` must be a field of the state, or a typo would pass for a failure.
/// Only a map may come to hold any name.
pub(super) fn check_fields(
    file: &Document,
    expect: &TomlItem,
    state: &Data,
) -> Result<(), ReplayError> {
    let (Some(expected), Data::Table(fields) | Data::Variant(fields)) =
        (expect.get_ref().as_table(), state)
    else {
        return Ok(());
    };
    for (name, item) in expected {
        let Some(field) = state.field(name.get_ref()) else {
            let allowed: Vec<&String> = fields.iter().map(|(name, _)| name).collect();
            return Err(
                file.error_at(name.span(), text::unknown("field", name.get_ref(), &allowed))
            );
        };
        check_fields(file, item, field)?;
    }
    Ok(())
}
