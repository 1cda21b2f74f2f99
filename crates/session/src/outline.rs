//! Reads any state into a tree through serde, without touching a large collection that is folded.
//!
//! A collection announces its length before its items. Answering that with an error stops it at
//! once, and the error carries the folded node back to its parent.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use lesson_kit::text;
use serde::ser::{self, Serialize, Serializer};

use crate::Node;

/// A longer collection starts folded.
const LONGEST_OPEN: usize = 8;
/// A folded collection up to this long is still read, to see whether it changed.
const LONGEST_COMPARED: usize = 64;
const MOST_ITEMS_SHOWN: usize = 200;

type Branches = BTreeMap<String, bool>;

pub(crate) fn of(state: &impl Serialize, branches: &Branches) -> Node {
    Outline { path: String::new(), branches }.read(state)
}

struct Outline<'a> {
    path: String,
    branches: &'a Branches,
}

#[derive(Debug)]
struct Stopped(Box<Node>);

struct Branch<'a> {
    outline: Outline<'a>,
    node: Node,
    is_list: bool,
    items: usize,
    key: String,
}

impl<'a> Outline<'a> {
    fn read(self, value: &(impl Serialize + ?Sized)) -> Node {
        let path = self.path.clone();
        Node { path, ..value.serialize(self).unwrap_or_else(|Stopped(node)| *node) }
    }

    fn record(self, title: &str) -> Result<Branch<'a>, Stopped> {
        let node = Node {
            is_open: Some(*self.branches.get(&self.path).unwrap_or(&true)),
            ..Node::leaf(title)
        };
        Ok(Branch { outline: self, node, is_list: false, items: 0, key: String::new() })
    }

    fn collection(self, length: Option<usize>, is_list: bool) -> Result<Branch<'a>, Stopped> {
        let title = length.map_or("items".to_owned(), |length| format!("{length} items"));
        let length = length.unwrap_or(usize::MAX);
        let is_open = self.branches.get(&self.path).copied().unwrap_or(length <= LONGEST_OPEN);
        let node = Node { is_open: Some(is_open), ..Node::leaf(title) };
        if !is_open && length > LONGEST_COMPARED {
            return Err(Stopped(Box::new(node)));
        }
        Ok(Branch { outline: self, node, is_list, items: 0, key: String::new() })
    }
}

impl Branch<'_> {
    fn add(&mut self, name: String, value: &(impl Serialize + ?Sized)) -> Result<(), Stopped> {
        if self.items == MOST_ITEMS_SHOWN {
            self.node
                .children
                .push(Node::leaf(format!("(only the first {MOST_ITEMS_SHOWN} are shown)")));
            return Err(Stopped(Box::new(std::mem::take(&mut self.node))));
        }
        let Outline { path, branches } = &self.outline;
        let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
        self.node.children.push(Node { name, ..Outline { path, branches }.read(value) });
        self.items += 1;
        Ok(())
    }

    fn finish(self) -> Result<Node, Stopped> {
        Ok(self
            .is_list
            .then(|| Node::on_one_line(&self.node.children))
            .flatten()
            .unwrap_or(self.node))
    }
}

macro_rules! leaves {
    ($($method:ident: $type:ty),*) => {
        $(fn $method(self, value: $type) -> Result<Node, Stopped> { Ok(Node::leaf(value)) })*
    };
}

impl<'a> Serializer for Outline<'a> {
    type Ok = Node;
    type Error = Stopped;
    type SerializeSeq = Branch<'a>;
    type SerializeTuple = Branch<'a>;
    type SerializeTupleStruct = Branch<'a>;
    type SerializeTupleVariant = Branch<'a>;
    type SerializeMap = Branch<'a>;
    type SerializeStruct = Branch<'a>;
    type SerializeStructVariant = Branch<'a>;

    leaves!(serialize_bool: bool, serialize_char: char, serialize_unit_struct: &'static str);
    leaves!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    leaves!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);
    leaves!(serialize_i128: i128, serialize_u128: u128);

    fn serialize_f32(self, value: f32) -> Result<Node, Stopped> {
        Ok(Node::leaf(format!("{value:?}")))
    }
    fn serialize_f64(self, value: f64) -> Result<Node, Stopped> {
        Ok(Node::leaf(format!("{value:?}")))
    }
    fn serialize_str(self, value: &str) -> Result<Node, Stopped> {
        Ok(Node::leaf(text::abridged(value, 80)))
    }
    fn serialize_bytes(self, value: &[u8]) -> Result<Node, Stopped> {
        self.collect_seq(value)
    }
    fn serialize_none(self) -> Result<Node, Stopped> {
        Ok(Node::leaf("none"))
    }
    fn serialize_unit(self) -> Result<Node, Stopped> {
        Ok(Node::leaf("()"))
    }
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Node, Stopped> {
        value.serialize(self)
    }
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result<Node, Stopped> {
        Ok(Node::leaf(variant))
    }
    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &str,
        value: &T,
    ) -> Result<Node, Stopped> {
        value.serialize(self)
    }
    fn serialize_newtype_variant<T>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result<Node, Stopped>
    where
        T: Serialize + ?Sized,
    {
        let inner = self.read(value);
        Ok(Node { value: format!("{variant} {}", inner.value), ..inner })
    }
    fn serialize_seq(self, length: Option<usize>) -> Result<Branch<'a>, Stopped> {
        self.collection(length, true)
    }
    fn serialize_tuple(self, length: usize) -> Result<Branch<'a>, Stopped> {
        self.collection(Some(length), true)
    }
    fn serialize_tuple_struct(self, _: &str, length: usize) -> Result<Branch<'a>, Stopped> {
        self.collection(Some(length), true)
    }
    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Branch<'a>, Stopped> {
        self.record(variant)
    }
    fn serialize_map(self, length: Option<usize>) -> Result<Branch<'a>, Stopped> {
        self.collection(length, false)
    }
    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, items: I) -> Result<Node, Stopped> {
        lesson_kit::items_in_order(self, items)
    }
    fn collect_map<K, V, I>(self, entries: I) -> Result<Node, Stopped>
    where
        K: Serialize,
        V: Serialize,
        I: IntoIterator<Item = (K, V)>,
    {
        lesson_kit::entries_in_order(self, entries)
    }
    fn serialize_struct(self, _: &str, _: usize) -> Result<Branch<'a>, Stopped> {
        self.record("")
    }
    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Branch<'a>, Stopped> {
        self.record(variant)
    }
}

/// Serde has a trait for each kind of branch. They differ only in whether items come with names.
macro_rules! branches {
    ($($kind:ident::$method:ident($($name:ident)?)),*) => {$(
        impl ser::$kind for Branch<'_> {
            type Ok = Node;
            type Error = Stopped;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Result<(), Stopped> {
                let name = None$(.or(Some($name)))?;
                self.add(name.map_or_else(|| self.items.to_string(), str::to_owned), value)
            }
            fn end(self) -> Result<Node, Stopped> {
                self.finish()
            }
        }
    )*};
}

branches!(SerializeSeq::serialize_element(), SerializeTuple::serialize_element());
branches!(SerializeTupleStruct::serialize_field(), SerializeTupleVariant::serialize_field());
branches!(SerializeStruct::serialize_field(name), SerializeStructVariant::serialize_field(name));

impl ser::SerializeMap for Branch<'_> {
    type Ok = Node;
    type Error = Stopped;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Stopped> {
        self.key = text::abridged(&text::key_name(key), 80);
        Ok(())
    }
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Stopped> {
        let name = std::mem::take(&mut self.key);
        self.add(name, value)
    }
    fn end(self) -> Result<Node, Stopped> {
        self.finish()
    }
}

impl ser::Error for Stopped {
    fn custom<T: Display>(message: T) -> Self {
        Self(Box::new(Node::leaf(message)))
    }
}

impl Display for Stopped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.value)
    }
}

impl std::error::Error for Stopped {}

#[cfg(test)]
mod tests;
