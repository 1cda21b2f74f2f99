//! Gives hash sets and hash maps an order.

use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};

use super::Data;
use super::reader::is_hashed;

/// For a serializer's `collect_seq`: the same, but a hash set is sorted.
pub fn items_in_order<S, Items>(serializer: S, items: Items) -> Result<S::Ok, S::Error>
where
    S: Serializer,
    Items: IntoIterator<Item: Serialize>,
{
    let mut items = items.into_iter();
    // The length goes first, so a reader that wants only that avoids the sorting.
    let mut list = serializer.serialize_seq(length(&items))?;
    if is_hashed::<Items>() {
        sorted(items, Data::of).try_for_each(|item| list.serialize_element(&item))?;
    } else {
        items.try_for_each(|item| list.serialize_element(&item))?;
    }
    list.end()
}

/// For a serializer's `collect_map`: the same, but a hash map is sorted.
pub fn entries_in_order<S, Key, Value, Entries>(
    serializer: S,
    entries: Entries,
) -> Result<S::Ok, S::Error>
where
    S: Serializer,
    Key: Serialize,
    Value: Serialize,
    Entries: IntoIterator<Item = (Key, Value)>,
{
    let mut entries = entries.into_iter();
    let mut map = serializer.serialize_map(length(&entries))?;
    let add = |(key, value): (Key, Value)| map.serialize_entry(&key, &value);
    if is_hashed::<Entries>() {
        sorted(entries, |(key, _)| Data::of(key)).try_for_each(add)?;
    } else {
        entries.try_for_each(add)?;
    }
    map.end()
}

fn sorted<T>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> Data) -> impl Iterator<Item = T> {
    let mut items = Vec::from_iter(items);
    items.sort_by_cached_key(key);
    items.into_iter()
}

fn length(items: &impl Iterator) -> Option<usize> {
    let (least, most) = items.size_hint();
    most.filter(|&most| most == least)
}
