//! Reads anything that serde can write into [`Data`], in the shape that JSON would give it.

use std::any::type_name;

use serde::de::value::Error;
use serde::ser::{self, Serialize, Serializer};

use super::{Data, Fields};

impl Data {
    pub(crate) fn of(value: &(impl Serialize + ?Sized)) -> Self {
        value.serialize(Reader).unwrap_or_else(|error| Self::Unreadable(error.to_string()))
    }
}

/// Serde knows hash sets and hash maps only as lists and maps, so they are told by their types' names.
pub(super) fn is_hashed<Collection>() -> bool {
    let name = type_name::<Collection>().split('<').next().unwrap_or_default();
    name.ends_with("::HashSet") || name.ends_with("::HashMap")
}

struct Reader;

/// A list or a table that is being read.
#[derive(Default)]
struct Parts {
    variant: Option<&'static str>,
    items: Vec<Data>,
    fields: Fields,
    next_name: String,
}

impl Parts {
    fn of(variant: &'static str) -> Self {
        Self { variant: Some(variant), ..Self::default() }
    }
}

fn tagged(variant: Option<&str>, data: Data) -> Data {
    match variant {
        Some(variant) => Data::Table(vec![(variant.to_owned(), data)]),
        None => data,
    }
}

/// Serde has a method for each kind of value. Most of ours are one expression.
macro_rules! reads {
    ($result:ty: $($method:ident($($name:tt: $type:ty),*) => $value:expr;)*) => {
        $(fn $method(self, $($name: $type),*) -> Result<$result, Error> { Ok($value) })*
    };
}

impl Serializer for Reader {
    type Ok = Data;
    type Error = Error;
    type SerializeSeq = Parts;
    type SerializeTuple = Parts;
    type SerializeTupleStruct = Parts;
    type SerializeTupleVariant = Parts;
    type SerializeMap = Parts;
    type SerializeStruct = Parts;
    type SerializeStructVariant = Parts;

    reads! { Data:
        serialize_bool(truth: bool) => Data::Truth(truth);
        serialize_i8(whole: i8) => Data::Whole(whole.into());
        serialize_i16(whole: i16) => Data::Whole(whole.into());
        serialize_i32(whole: i32) => Data::Whole(whole.into());
        serialize_i64(whole: i64) => Data::Whole(whole.into());
        serialize_i128(whole: i128) => Data::Whole(whole);
        serialize_u8(whole: u8) => Data::Whole(whole.into());
        serialize_u16(whole: u16) => Data::Whole(whole.into());
        serialize_u32(whole: u32) => Data::Whole(whole.into());
        serialize_u64(whole: u64) => Data::Whole(whole.into());
        serialize_u128(whole: u128) => {
            whole.try_into().map_or_else(|_| Data::Text(whole.to_string()), Data::Whole)
        };
        serialize_f32(decimal: f32) => Data::Single(decimal.to_bits());
        serialize_f64(decimal: f64) => Data::Decimal(decimal.to_bits());
        serialize_char(letter: char) => Data::Text(letter.into());
        serialize_str(text: &str) => Data::Text(text.into());
        serialize_bytes(bytes: &[u8]) => Data::of(bytes);
        serialize_none() => Data::None;
        serialize_unit() => Data::None;
        serialize_unit_struct(_: &str) => Data::None;
        serialize_unit_variant(_: &str, _: u32, variant: &str) => Data::Text(variant.into());
    }

    reads! { Parts:
        serialize_seq(_: Option<usize>) => Parts::default();
        serialize_tuple(_: usize) => Parts::default();
        serialize_tuple_struct(_: &str, _: usize) => Parts::default();
        serialize_tuple_variant(_: &str, _: u32, name: &'static str, _: usize) => Parts::of(name);
        serialize_map(_: Option<usize>) => Parts::default();
        serialize_struct(_: &str, _: usize) => Parts::default();
        serialize_struct_variant(_: &str, _: u32, name: &'static str, _: usize) => Parts::of(name);
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Data, Error> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T>(self, _: &str, value: &T) -> Result<Data, Error>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<Data, Error>
    where
        T: Serialize + ?Sized,
    {
        Ok(tagged(Some(variant), Data::of(value)))
    }

    fn collect_seq<Items: IntoIterator<Item: Serialize>>(
        self,
        items: Items,
    ) -> Result<Data, Error> {
        let mut items: Vec<Data> = items.into_iter().map(|item| Data::of(&item)).collect();
        if !is_hashed::<Items>() {
            return Ok(Data::List(items));
        }
        items.sort_unstable();
        Ok(Data::Set(items))
    }

    fn collect_map<Key: Serialize, Value: Serialize, Entries>(
        self,
        entries: Entries,
    ) -> Result<Data, Error>
    where
        Entries: IntoIterator<Item = (Key, Value)>,
    {
        let read = |(key, value)| (Data::of(&key), Data::of(&value));
        let mut entries: Vec<_> = entries.into_iter().map(read).collect();
        if is_hashed::<Entries>() {
            entries.sort_unstable();
        }
        Ok(Data::Map(entries.into_iter().map(|(key, value)| (key.into_name(), value)).collect()))
    }
}

macro_rules! lists {
    ($($kind:ident::$method:ident),*) => {$(
        impl ser::$kind for Parts {
            type Ok = Data;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
                self.items.push(Data::of(item));
                Ok(())
            }
            fn end(self) -> Result<Data, Error> {
                Ok(tagged(self.variant, Data::List(self.items)))
            }
        }
    )*};
}

lists!(SerializeSeq::serialize_element, SerializeTuple::serialize_element);
lists!(SerializeTupleStruct::serialize_field, SerializeTupleVariant::serialize_field);

macro_rules! tables {
    ($($kind:ident),*) => {$(
        impl ser::$kind for Parts {
            type Ok = Data;
            type Error = Error;

            fn serialize_field<T>(&mut self, name: &'static str, value: &T) -> Result<(), Error>
            where
                T: Serialize + ?Sized,
            {
                ser::SerializeMap::serialize_entry(self, name, value)
            }
            fn end(self) -> Result<Data, Error> {
                ser::SerializeMap::end(self)
            }
        }
    )*};
}

tables!(SerializeStruct, SerializeStructVariant);

impl ser::SerializeMap for Parts {
    type Ok = Data;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        self.next_name = Data::of(key).into_name();
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.fields.push((std::mem::take(&mut self.next_name), Data::of(value)));
        Ok(())
    }

    fn end(self) -> Result<Data, Error> {
        Ok(tagged(self.variant, Data::Table(self.fields)))
    }
}
