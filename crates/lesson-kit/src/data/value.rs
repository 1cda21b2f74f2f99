use std::fmt;

use serde::{Serialize, Serializer};

/// Names with their values, in order.
pub type Fields = Vec<(String, Data)>;

/// It prints as TOML on one line, and serializes to what JSON can hold.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Data {
    None,
    /// `()` or a struct with no fields, by its name. It prints as `None` does.
    Unit(&'static str),
    Truth(bool),
    Whole(i128),
    /// The bits of an `f64`, which unlike the number can always be sorted.
    Decimal(u64),
    /// The bits of an `f32`. As an `f64`, 300.1 would be 300.1000061035156.
    Single(u32),
    Text(String),
    List(Vec<Data>),
    /// The numbered fields of a variant.
    Tuple(Vec<Data>),
    /// A list whose order means nothing.
    Set(Vec<Data>),
    /// The fields of a struct.
    Table(Fields),
    /// A variant with its contents, as a table of one field.
    Variant(Fields),
    /// A table that may hold any names.
    Map(Fields),
    /// The first items of a collection, and its whole length if that is known.
    Partial(Box<Data>, Option<usize>),
    /// A part that refused to be serialized, and why.
    Unreadable(String),
}

impl Data {
    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(whole) => Some(whole as f64),
            Self::Decimal(bits) => Some(f64::from_bits(bits)),
            Self::Single(bits) => Some(as_written(bits)),
            _ => None,
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items),
            _ => None,
        }
    }

    pub fn fields(&self) -> Option<&Fields> {
        match self {
            Self::Table(fields) | Self::Variant(fields) | Self::Map(fields) => Some(fields),
            _ => None,
        }
    }

    /// The field of this name. Files are read in lower case, and a state's names may have capitals.
    pub(crate) fn field(&self, name: &str) -> Option<&Self> {
        let fields = self.fields()?;
        let in_any_case = || fields.iter().find(|(other, _)| other.to_lowercase() == name);
        fields.iter().find(|(other, _)| other == name).or_else(in_any_case).map(|(_, value)| value)
    }

    /// Its items, or the values of its fields.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Self> {
        let values = self.fields().into_iter().flatten().map(|(_, value)| value);
        values.chain(self.items().into_iter().flatten())
    }

    /// Whether every part of it could be read.
    pub(crate) fn is_readable(&self) -> bool {
        !matches!(self, Self::Unreadable(_)) && self.parts().all(Self::is_readable)
    }

    /// With each `f64` rounded to so many places, and each `f32` too if `with_singles`.
    pub(crate) fn with_decimals(mut self, places: usize, with_singles: bool) -> Self {
        self.round(places, with_singles);
        self
    }

    fn round(&mut self, places: usize, with_singles: bool) {
        match self {
            Self::Single(_) if !with_singles => {}
            Self::Decimal(_) | Self::Single(_) => {
                let rounded = self.number().and_then(|it| format!("{it:.places$}").parse().ok());
                *self = rounded.map_or(self.clone(), |it: f64| Self::Decimal(it.to_bits()));
            }
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                items.iter_mut().for_each(|it| it.round(places, with_singles));
            }
            Self::Table(fields) | Self::Variant(fields) | Self::Map(fields) => {
                fields.iter_mut().for_each(|(_, it)| it.round(places, with_singles));
            }
            _ => {}
        }
    }

    /// How it is spelled as the key of a map.
    pub(crate) fn into_name(self) -> String {
        match self {
            Self::Text(text) => text,
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Data {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None | Self::Unit(_) => out.write_str(&quoted("none")),
            Self::Truth(truth) => write!(out, "{truth}"),
            Self::Whole(whole) => write!(out, "{whole}"),
            Self::Decimal(bits) => out.write_str(&spelled(f64::from_bits(*bits))),
            Self::Single(bits) => out.write_str(&spelled(as_written(*bits))),
            Self::Text(text) => out.write_str(&quoted(text)),
            Self::Partial(first, _) => first.fmt(out),
            Self::Unreadable(why) => out.write_str(&quoted(&unreadable(why))),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                write!(out, "[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(", "))
            }
            Self::Table(fields) | Self::Variant(fields) | Self::Map(fields) => {
                write!(out, "{{ {} }}", Vec::from_iter(fields.iter().map(assignment)).join(", "))
            }
        }
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::None | Self::Unit(_) => out.serialize_none(),
            Self::Truth(truth) => out.serialize_bool(*truth),
            Self::Whole(whole) => out.serialize_i128(*whole),
            Self::Decimal(bits) => match f64::from_bits(*bits) {
                decimal if decimal.is_finite() => out.serialize_f64(decimal),
                decimal => out.serialize_str(&spelled(decimal)),
            },
            Self::Single(bits) => Self::Decimal(as_written(*bits).to_bits()).serialize(out),
            Self::Text(text) => out.serialize_str(text),
            Self::Partial(first, _) => first.serialize(out),
            Self::Unreadable(why) => out.serialize_str(&unreadable(why)),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => out.collect_seq(items),
            Self::Table(fields) | Self::Variant(fields) | Self::Map(fields) => {
                out.collect_map(fields.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

/// The path of a part of whatever is at `path`, as in `ball.y`.
pub fn path_to(path: &str, name: impl fmt::Display) -> String {
    if path.is_empty() { name.to_string() } else { format!("{path}.{name}") }
}

/// A line of TOML for each field.
pub(crate) fn lines(fields: &[(String, Data)]) -> String {
    fields.iter().map(|field| assignment(field) + "\n").collect()
}

pub(crate) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn assignment((name, value): &(String, Data)) -> String {
    let is_bare = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let name =
        if is_bare { name.clone() } else { serde_json::Value::from(name.as_str()).to_string() };
    format!("{name} = {value}")
}

/// The number with the fewest digits that rounds to this `f32`.
fn as_written(bits: u32) -> f64 {
    f32::from_bits(bits).to_string().parse().expect("a number prints as a number")
}

/// In the fewest digits, or as `nan`, `inf` or `-inf`.
fn spelled(decimal: f64) -> String {
    serde_json::Number::from_f64(decimal)
        .map_or_else(|| decimal.to_string().to_lowercase(), |finite| finite.to_string())
}

fn unreadable(why: &str) -> String {
    format!("(cannot be shown: {why})")
}
