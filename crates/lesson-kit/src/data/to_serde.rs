//! Builds a value of any type from [`Data`]. Names match in any letter case.

use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};

use super::{Data, Fields};

impl IntoDeserializer<'_> for Data {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Data {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::None | Self::Unit(_) => visitor.visit_unit(),
            Self::Truth(truth) => visitor.visit_bool(truth),
            Self::Whole(whole) => match (i64::try_from(whole), u64::try_from(whole)) {
                (Ok(whole), _) => visitor.visit_i64(whole),
                (_, Ok(whole)) => visitor.visit_u64(whole),
                _ => visitor.visit_i128(whole),
            },
            Self::Decimal(bits) => visitor.visit_f64(f64::from_bits(bits)),
            Self::Single(bits) => visitor.visit_f32(f32::from_bits(bits)),
            Self::Text(text) => visitor.visit_string(text),
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                SeqDeserializer::new(items.into_iter()).deserialize_any(visitor)
            }
            Self::Table(fields) | Self::Variant(fields) | Self::Map(fields) => {
                let entries = fields.into_iter().map(|(name, value)| (key_called(name), value));
                MapDeserializer::new(entries).deserialize_any(visitor)
            }
            Self::Partial(first, _) => first.deserialize_any(visitor),
            Self::Unreadable(why) => Err(Error::custom(why)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self {
            Self::None | Self::Unit(_) => visitor.visit_none(),
            Self::Text(word) if word == "none" => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(self.into_name())
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_string(visitor)
    }

    fn deserialize_newtype_struct<V>(self, _: &str, visitor: V) -> Result<V::Value, Error>
    where
        V: Visitor<'de>,
    {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V>(self, _: &str, names: &[&str], visitor: V) -> Result<V::Value, Error>
    where
        V: Visitor<'de>,
    {
        match self {
            Self::Table(fields) | Self::Map(fields) => visitor.visit_map(named(fields, names)),
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V>(self, _: &str, names: &[&str], visitor: V) -> Result<V::Value, Error>
    where
        V: Visitor<'de>,
    {
        match self {
            Self::Text(word) => {
                visitor.visit_enum(in_declared_case(word, names).into_deserializer())
            }
            Self::Table(fields) | Self::Variant(fields) | Self::Map(fields) => {
                visitor.visit_enum(MapAccessDeserializer::new(named(fields, names)))
            }
            other => other.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str bytes byte_buf unit
        unit_struct seq tuple tuple_struct map ignored_any
    }
}

/// The key of a map may be any value, such as a cell, which is then spelled as TOML.
fn key_called(name: String) -> Data {
    name.parse::<toml::Value>().map_or(Data::Text(name), |key| Data::of(&key))
}

fn in_declared_case(word: String, names: &[&str]) -> String {
    names.iter().find(|name| name.to_lowercase() == word).map_or(word, |name| (*name).to_owned())
}

fn named<'de>(
    fields: Fields,
    names: &[&str],
) -> MapDeserializer<'de, impl Iterator<Item = (String, Data)>, Error> {
    MapDeserializer::new(
        fields.into_iter().map(move |(name, value)| (in_declared_case(name, names), value)),
    )
}
