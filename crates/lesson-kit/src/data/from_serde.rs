//! Reads anything that serde can write into [`Data`], in the shape that JSON would give it.

use std::any::type_name;
use std::fmt::Display;
use std::mem;

use serde::ser::{self, Serialize, Serializer};

use super::{Data, path_to};

/// From the path of a collection and its length, how many of its items to read.
type ItemLimit<'a> = &'a dyn Fn(&str, Option<usize>) -> usize;

impl Data {
    pub fn of(value: &(impl Serialize + ?Sized)) -> Self {
        Reader { limit: None, path: "" }.read(value)
    }

    /// The same, but a collection that is over its limit is [`Partial`](Self::Partial).
    pub fn limited(value: &impl Serialize, limit: ItemLimit) -> Self {
        Reader { limit: Some(limit), path: "" }.read(value)
    }
}

/// An error is the only way to stop serde in the middle of a collection. It carries what was read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Stopped(Data);

impl ser::Error for Stopped {
    fn custom<T: Display>(why: T) -> Self {
        Self(Data::Unreadable(why.to_string()))
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    limit: Option<ItemLimit<'a>>,
    /// Only a limit needs it.
    path: &'a str,
}

impl<'a> Reader<'a> {
    fn read(self, value: &(impl Serialize + ?Sized)) -> Data {
        match value.serialize(self) {
            Ok(data) | Err(Stopped(data)) => data,
        }
    }

    fn read_part(self, name: impl Display, value: &(impl Serialize + ?Sized)) -> Data {
        match self.limit {
            Some(_) => Reader { path: &path_to(self.path, name), ..self }.read(value),
            None => self.read(value),
        }
    }

    fn record<T>(self, wrap: fn(Vec<T>) -> Data, variant: Option<&'static str>) -> Parts<'a, T> {
        let (items, next_key) = (Vec::new(), String::new());
        Parts { reader: self, wrap, variant, items, next_key, length: None, most: usize::MAX }
    }

    /// With a limit of 0 it stops here, before the collection sorts or visits its items.
    fn collection<T>(
        self,
        wrap: fn(Vec<T>) -> Data,
        length: Option<usize>,
    ) -> Result<Parts<'a, T>, Stopped> {
        let most = self.limit.map_or(usize::MAX, |limit| limit(self.path, length));
        let mut parts = Parts { length, most, ..self.record(wrap, None) };
        parts.stop_if_full().map(|()| parts)
    }
}

/// A list or a table that is being read.
struct Parts<'a, Item> {
    reader: Reader<'a>,
    wrap: fn(Vec<Item>) -> Data,
    variant: Option<&'static str>,
    items: Vec<Item>,
    next_key: String,
    length: Option<usize>,
    most: usize,
}

impl<Item> Parts<'_, Item> {
    fn stop_if_full(&mut self) -> Result<(), Stopped> {
        if self.items.len() < self.most {
            return Ok(());
        }
        let first = (self.wrap)(mem::take(&mut self.items));
        Err(Stopped(Data::Partial(Box::new(first), self.length)))
    }

    fn finish(self) -> Result<Data, Stopped> {
        let data = (self.wrap)(self.items);
        Ok(if let Some(name) = self.variant { variant(name, data) } else { data })
    }
}

type ListParts<'a> = Parts<'a, Data>;
type TableParts<'a> = Parts<'a, (String, Data)>;

impl ListParts<'_> {
    fn add(&mut self, item: &(impl Serialize + ?Sized)) -> Result<(), Stopped> {
        self.stop_if_full()?;
        self.items.push(self.reader.read_part(self.items.len(), item));
        Ok(())
    }
}

impl TableParts<'_> {
    fn add(&mut self, name: String, value: &(impl Serialize + ?Sized)) -> Result<(), Stopped> {
        self.stop_if_full()?;
        let value = self.reader.read_part(&name, value);
        self.items.push((name, value));
        Ok(())
    }
}

/// Serde knows hash sets and hash maps only as lists and maps, so the name of the type must tell.
fn is_hashed<Collection>() -> bool {
    let name = type_name::<Collection>().split('<').next().unwrap_or_default();
    name.ends_with("::HashSet") || name.ends_with("::HashMap")
}

fn variant(name: &str, contents: Data) -> Data {
    Data::Variant(vec![(name.to_owned(), contents)])
}

fn exact_length(items: &impl Iterator) -> Option<usize> {
    let (least, most) = items.size_hint();
    most.filter(|&most| most == least)
}

/// Serde has a method for each kind of value. Most of ours are one expression.
macro_rules! reads {
    ($reader:ident -> $result:ty: $($method:ident($($name:tt: $type:ty),*) => $value:expr;)*) => {
        $(fn $method($reader, $($name: $type),*) -> Result<$result, Stopped> { Ok($value) })*
    };
}

impl<'a> Serializer for Reader<'a> {
    type Ok = Data;
    type Error = Stopped;
    type SerializeSeq = ListParts<'a>;
    type SerializeTuple = ListParts<'a>;
    type SerializeTupleStruct = ListParts<'a>;
    type SerializeTupleVariant = ListParts<'a>;
    type SerializeMap = TableParts<'a>;
    type SerializeStruct = TableParts<'a>;
    type SerializeStructVariant = TableParts<'a>;

    reads! { self -> Data:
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
        serialize_bytes(bytes: &[u8]) => self.read(bytes);
        serialize_none() => Data::None;
        serialize_unit() => Data::Unit("()");
        serialize_unit_struct(name: &'static str) => Data::Unit(name);
        serialize_unit_variant(_: &str, _: u32, variant: &str) => Data::Text(variant.into());
    }

    reads! { self -> ListParts<'a>:
        serialize_seq(length: Option<usize>) => self.collection(Data::List, length)?;
        serialize_tuple(length: usize) => self.serialize_seq(Some(length))?;
        serialize_tuple_struct(_: &str, length: usize) => self.serialize_seq(Some(length))?;
        serialize_tuple_variant(_: &str, _: u32, name: &'static str, _: usize) =>
            self.record(Data::Tuple, Some(name));
    }

    reads! { self -> TableParts<'a>:
        serialize_map(length: Option<usize>) => self.collection(Data::Table, length)?;
        serialize_struct(_: &str, _: usize) => self.record(Data::Table, None);
        serialize_struct_variant(_: &str, _: u32, name: &'static str, _: usize) =>
            self.record(Data::Table, Some(name));
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Data, Stopped> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T>(self, _: &str, value: &T) -> Result<Data, Stopped>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &str,
        value: &T,
    ) -> Result<Data, Stopped> {
        Ok(variant(name, self.read(value)))
    }

    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, items: I) -> Result<Data, Stopped> {
        let mut items = items.into_iter();
        if !is_hashed::<I>() {
            let mut list = self.collection(Data::List, exact_length(&items))?;
            items.try_for_each(|item| list.add(&item))?;
            return list.finish();
        }
        let mut set = self.collection(Data::Set, exact_length(&items))?;
        let mut items = Vec::from_iter(items.map(|item| Data::of(&item)));
        items.sort_unstable();
        for item in items {
            set.stop_if_full()?;
            set.items.push(item);
        }
        set.finish()
    }

    fn collect_map<Key: Serialize, Value: Serialize, I>(self, entries: I) -> Result<Data, Stopped>
    where
        I: IntoIterator<Item = (Key, Value)>,
    {
        let mut entries = entries.into_iter().map(|(key, value)| (Data::of(&key), value));
        let mut map = self.collection(Data::Map, exact_length(&entries))?;
        let add = |(key, value): (Data, Value)| map.add(key.into_name(), &value);
        if is_hashed::<I>() {
            let mut entries = Vec::from_iter(entries);
            entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
            entries.into_iter().try_for_each(add)?;
        } else {
            entries.try_for_each(add)?;
        }
        map.finish()
    }
}

/// Serde has a trait for each kind of list and table. They differ only in whether items have names.
macro_rules! parts {
    ($parts:ident: $($kind:ident::$method:ident($($name:ident)?)),*) => {$(
        impl ser::$kind for $parts<'_> {
            type Ok = Data;
            type Error = Stopped;

            fn $method<T>(&mut self, $($name: &'static str,)? value: &T) -> Result<(), Stopped>
            where
                T: Serialize + ?Sized,
            {
                self.add($($name.to_owned(),)? value)
            }

            fn end(self) -> Result<Data, Stopped> {
                self.finish()
            }
        }
    )*};
}

parts!(ListParts: SerializeSeq::serialize_element(), SerializeTuple::serialize_element());
parts!(ListParts: SerializeTupleStruct::serialize_field(), SerializeTupleVariant::serialize_field());
parts!(TableParts: SerializeStruct::serialize_field(name));
parts!(TableParts: SerializeStructVariant::serialize_field(name));

impl ser::SerializeMap for TableParts<'_> {
    type Ok = Data;
    type Error = Stopped;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Stopped> {
        self.next_key = Data::of(key).into_name();
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Stopped> {
        let name = mem::take(&mut self.next_key);
        self.add(name, value)
    }

    fn end(self) -> Result<Data, Stopped> {
        self.finish()
    }
}
