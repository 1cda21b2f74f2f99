//! Reads the `Debug` text of a state or a decision. That is all that a decision is sure to have.
//!
//! Checks are built with no optimisation, so the loop over the bytes is kept plain.

use std::ops::Range;

/// One plain value, seen in up to three ways: as one of many, in its column, and in its row.
pub(super) struct Trait {
    /// The same for all values that are seen in the same way in the same field.
    pub(super) family: u64,
    /// Traits are counted by their identity, and the count is then told without the detail. So
    /// 8 cells in row 19 are the same news as 8 cells in row 18.
    pub(super) identity: u64,
    pub(super) sort: u64,
}

/// A named field that is not inside a collection.
pub(super) struct Field {
    /// As in `ball.y`.
    pub(super) path: String,
    pub(super) text: Range<usize>,
}

#[derive(Default)]
pub(super) struct Outline {
    pub(super) traits: Vec<Trait>,
    pub(super) fields: Vec<Field>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Bracket {
    #[default]
    Struct,
    Tuple,
    List,
    /// Or a map. Its order may be chance.
    Set,
}

/// Where the reader is, within one pair of brackets.
#[derive(Clone, Copy, Default)]
struct Level {
    bracket: Bracket,
    /// Of the way to the brackets, and of the way to the current item. Neither has places in lists.
    outer: u64,
    way: u64,
    /// How many items came before the current one.
    items: u64,
    /// The places in the nearest list and in the one around that, counted from 1.
    column: u64,
    row: u64,
    is_in_a_collection: bool,
    /// The nearest field, and the nearest outside the brackets, by their places in the outline.
    field: Option<usize>,
    parent: Option<usize>,
}

impl Outline {
    pub(super) fn of(text: &str) -> Self {
        let (bytes, end) = (text.as_bytes(), text.len());
        let mut outline = Self::default();
        let (mut level, mut outer_levels) = (Level::default(), Vec::new());
        let (mut at, mut name) = (0, None);
        while at < end {
            let sign = bytes[at];
            at += 1;
            match sign {
                b' ' | b':' => continue,
                b',' => outline.next_item(&mut level, at - 1),
                b'[' | b'(' | b'{' => {
                    outer_levels.push(level);
                    level = level.entered(sign, name);
                }
                b']' | b')' | b'}' => {
                    outline.close(&mut level, at - 1);
                    level = outer_levels.pop().unwrap_or_default();
                }
                _ => {
                    let (start, hash) = (at - 1, read_word(bytes, &mut at));
                    if at < end && bytes[at] == b':' && level.bracket == Bracket::Struct {
                        level.way = mix(level.outer, hash);
                        outline.open_field(&mut level, &text[start..at], at + 1);
                    } else {
                        outline.note(&level, hash);
                        name = Some(hash);
                        continue;
                    }
                }
            }
            name = None;
        }
        outline
    }

    fn note(&mut self, &Level { way, column, row, .. }: &Level, value: u64) {
        self.add(way, value, 0);
        if column > 0 {
            self.add(way ^ 1, column, value);
        }
        if row > 0 {
            self.add(way ^ 2, value, row);
        }
    }

    fn add(&mut self, family: u64, sort: u64, detail: u64) {
        let sort = mix(family, sort);
        self.traits.push(Trait { family, sort, identity: mix(sort, detail) });
    }

    fn open_field(&mut self, level: &mut Level, name: &str, start: usize) {
        if !level.is_in_a_collection {
            let parent = level.field.map(|place| &self.fields[place].path);
            let path = parent.map_or(name.to_owned(), |parent| format!("{parent}.{name}"));
            self.fields.push(Field { path, text: start..start });
            (level.parent, level.field) = (level.field, Some(self.fields.len() - 1));
        }
    }

    fn next_item(&mut self, level: &mut Level, end: usize) {
        if level.field != level.parent
            && let Some(place) = std::mem::replace(&mut level.field, level.parent)
        {
            self.fields[place].text.end = end;
        }
        level.items += 1;
        match level.bracket {
            Bracket::List => level.column += 1,
            Bracket::Tuple => level.way = mix(level.outer, level.items),
            Bracket::Struct | Bracket::Set => {}
        }
    }

    fn close(&mut self, level: &mut Level, end: usize) {
        self.next_item(level, end);
        if let Bracket::List | Bracket::Set = level.bracket {
            self.add(level.outer ^ 3, level.items, 0);
        }
    }
}

impl Level {
    /// `name` is the word just before the bracket, if there is one.
    fn entered(self, sign: u8, name: Option<u64>) -> Self {
        let bracket = match sign {
            b'[' => Bracket::List,
            b'(' => Bracket::Tuple,
            _ if name.is_some() => Bracket::Struct,
            _ => Bracket::Set,
        };
        let outer = mix(self.way, name.unwrap_or(sign as u64));
        let inner = Self { bracket, outer, way: outer, items: 0, parent: self.field, ..self };
        match bracket {
            Bracket::List => {
                Self { column: 1, row: self.column, is_in_a_collection: true, ..inner }
            }
            Bracket::Set => Self { is_in_a_collection: true, ..inner },
            Bracket::Struct | Bracket::Tuple => inner,
        }
    }
}

/// Moves past the word that began just before `at`, and returns its hash. Numbers that have the
/// same size and the same first two digits are alike, or a counter would be new for ever.
pub(super) fn read_word(bytes: &[u8], at: &mut usize) -> u64 {
    let first = bytes[*at - 1];
    let (is_quoted, is_number) =
        (first == b'"' || first == b'\'', first == b'-' || first.is_ascii_digit());
    let (mut hash, mut digits, mut is_whole) = (first as u64, (first != b'-') as u8, true);
    while *at < bytes.len() {
        let sign = bytes[*at];
        if !is_quoted
            && matches!(sign, b' ' | b',' | b':' | b'[' | b'(' | b'{' | b']' | b')' | b'}')
        {
            break;
        }
        *at += if sign == b'\\' { 2 } else { 1 };
        if is_quoted && sign == first {
            break;
        }
        is_whole &= sign != b'.';
        if !is_number || digits < 2 {
            hash = hash.rotate_left(8) ^ sign as u64;
            digits += (is_number && sign != b'.') as u8;
        } else if is_whole {
            hash = hash.rotate_left(1);
        }
    }
    *at = bytes.len().min(*at);
    hash
}

pub(super) fn mix(a: u64, b: u64) -> u64 {
    let mixed = (((a as u128) + 0x632b_e59b) * 0x9e37_79b9 + b as u128) as u64;
    let spread = mixed as u128 * 0xd6e8_feb8_6659_fd93;
    spread as u64 ^ (spread >> 64) as u64
}
