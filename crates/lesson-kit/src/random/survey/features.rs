//! Describes a state by many small facts, such as "column 3 of `filled` holds `true`".
//!
//! Checks are built with no optimisation, where a slice pattern is far quicker than an iterator.

use crate::data::Data;

/// One plain value, seen in one of three situations: as one of many, in its column, or in its row. Each
/// field is a hash.
pub(super) struct Feature {
    /// The same for all values that are seen in the same way in the same field.
    pub(super) family: u64,
    /// Features with the same identity are counted together.
    pub(super) identity: u64,
    /// The identity without its detail. So 8 cells in row 19 are no newer than 8 cells in row 18.
    pub(super) kind: u64,
}

pub(super) fn features_of(state: &Data) -> Vec<Feature> {
    let mut features = Vec::new();
    Location { path: 0, column: 0, row: 0 }.visit(state, &mut features);
    features
}

/// Where a value is in a state.
#[derive(Clone, Copy)]
struct Location {
    /// A hash of the names that lead here. It has no places in lists.
    path: u64,
    /// The places in the nearest list and in the one around that, counted from 1.
    column: u64,
    row: u64,
}

impl Location {
    fn visit(self, data: &Data, features: &mut Vec<Feature>) {
        match data {
            // The exact place of each bullet or bat is new on every tick, and leads nowhere.
            Data::Text(word) if self.column > 2 && word.contains('.') => {}
            Data::Text(word) => self.add_value(hash(word), features),
            Data::Truth(it) => self.add_value(hash(if *it { "true" } else { "false" }), features),
            Data::Variant(named) => {
                let (name, contents) = &named[0];
                self.add_value(hash(name), features);
                self.inside(hash(name)).visit_parts(contents, features);
            }
            Data::List(_) => self.inside(b'['.into()).visit_parts(data, features),
            Data::Tuple(_) => self.inside(b'('.into()).visit_parts(data, features),
            _ => self.inside(b'{'.into()).visit_parts(data, features),
        }
    }

    fn visit_parts(self, data: &Data, features: &mut Vec<Feature>) {
        if let Data::Table(fields) = data {
            return fields
                .iter()
                .for_each(|(name, it)| self.inside(hash(name)).visit(it, features));
        }
        let (mut rest, mut count) = (data.items().unwrap_or_default(), 0);
        while let [item, after @ ..] = rest {
            let location = match data {
                Data::List(_) => Self { column: count + 1, row: self.column, ..self },
                Data::Tuple(_) if count > 0 => self.inside(count),
                _ => self,
            };
            location.visit(item, features);
            (rest, count) = (after, count + 1);
        }
        if let Data::List(_) | Data::Set(_) = data {
            features.push(feature(self.path ^ 3, count.max(1), 0));
        }
    }

    fn inside(self, step: u64) -> Self {
        Self { path: mix(self.path, step), ..self }
    }

    fn add_value(self, value: u64, features: &mut Vec<Feature>) {
        features.push(feature(self.path, value, 0));
        if self.column > 0 {
            features.push(feature(self.path ^ 1, self.column, value));
        }
        if self.row > 0 {
            features.push(feature(self.path ^ 2, value, self.row));
        }
    }
}

pub(super) fn feature(family: u64, kind: u64, detail: u64) -> Feature {
    let kind = mix(family, kind);
    Feature { family, kind, identity: mix(kind, detail) }
}

/// Numbers of the same size with the same first two digits get one hash. Otherwise every value of a
/// counter would be new.
pub(super) fn hash(word: &str) -> u64 {
    let mut rest = word.as_bytes();
    let is_number = matches!(rest, [b'-' | b'0'..=b'9', ..]);
    let (mut hash, mut digits, mut is_whole) = (0_u64, 0, true);
    while let [sign, after @ ..] = rest {
        is_whole &= *sign != b'.';
        if digits < 2 {
            hash = hash.rotate_left(8) ^ *sign as u64;
            digits += (is_number && !matches!(sign, b'.' | b'-')) as u8;
        } else if is_whole {
            hash = hash.rotate_left(1);
        }
        rest = after;
    }
    hash
}

pub(super) fn mix(a: u64, b: u64) -> u64 {
    let mixed = (((a as u128) + 0x632b_e59b) * 0x9e37_79b9 + b as u128) as u64;
    let spread = mixed as u128 * 0xd6e8_feb8_6659_fd93;
    spread as u64 ^ (spread >> 64) as u64
}
