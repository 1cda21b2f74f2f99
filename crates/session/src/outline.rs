//! A state as the inspector's tree. A large collection that is folded is not read.

use std::collections::BTreeMap;

use lesson_kit::data::{Data, path_to};
use lesson_kit::text;
use serde::Serialize;

use crate::Node;

/// A longer collection starts folded.
const LONGEST_OPEN: usize = 8;
/// A folded collection up to this long is still read, to see whether it changed.
const LONGEST_COMPARED: usize = 64;
const MOST_ITEMS_SHOWN: usize = 200;
const LONGEST_TEXT: usize = 80;

/// Whether the user has opened or folded the branch at each path.
type Branches = BTreeMap<String, bool>;

pub(crate) fn of(state: &impl Serialize, branches: &Branches) -> Node {
    let items_to_read = |path: &str, length: Option<usize>| {
        let is_short = length.is_some_and(|length| length <= LONGEST_COMPARED);
        if is_short || is_open(branches, path, length) { MOST_ITEMS_SHOWN } else { 0 }
    };
    node(&Data::limited(state, &items_to_read), "", branches)
}

fn is_open(branches: &Branches, path: &str, length: Option<usize>) -> bool {
    branches.get(path).copied().unwrap_or(length.is_some_and(|length| length <= LONGEST_OPEN))
}

fn node(data: &Data, path: &str, branches: &Branches) -> Node {
    let collection = |items: &Data, length: Option<usize>| Node {
        is_open: Some(is_open(branches, path, length)),
        children: children(items, path, branches),
        ..Node::leaf(length.map_or("items".to_owned(), |length| format!("{length} items")))
    };
    let node = match data {
        Data::None => Node::leaf("none"),
        Data::Unit(name) => Node::leaf(name),
        Data::Truth(_) | Data::Whole(_) => Node::leaf(data),
        Data::Decimal(bits) => Node::leaf(format!("{:?}", f64::from_bits(*bits))),
        Data::Single(bits) => Node::leaf(format!("{:?}", f32::from_bits(*bits))),
        Data::Text(text) | Data::Unreadable(text) => Node::leaf(text::abridged(text, LONGEST_TEXT)),
        Data::List(items) | Data::Set(items) => {
            let list = collection(data, Some(items.len()));
            Node::on_one_line(&list.children).unwrap_or(list)
        }
        Data::Map(entries) => collection(data, Some(entries.len())),
        Data::Partial(first, length) => {
            let mut node = collection(first, *length);
            if !node.children.is_empty() {
                let note = format!("(only the first {MOST_ITEMS_SHOWN} are shown)");
                node.children.push(Node::leaf(note));
            }
            node
        }
        Data::Table(_) | Data::Tuple(_) if is_a_point(data) && !path.is_empty() => {
            let children = children(data, path, branches);
            let numbers = Vec::from_iter(children.iter().map(|child| child.value.as_str()));
            Node { value: format!("({})", numbers.join(", ")), children, ..Node::default() }
        }
        Data::Table(_) | Data::Tuple(_) => Node {
            is_open: Some(branches.get(path) != Some(&false)),
            children: children(data, path, branches),
            ..Node::default()
        },
        Data::Variant(named) => {
            let (name, contents) = (&named[0].0, node(&named[0].1, path, branches));
            Node { value: format!("{name} {}", contents.value).trim_end().to_owned(), ..contents }
        }
    };
    Node { path: path.to_owned(), ..node }
}

/// Two or three numbers, with no names or with `x`, `y` and `z`.
fn is_a_point(data: &Data) -> bool {
    let is_number = |it: &Data| matches!(it, Data::Whole(_) | Data::Decimal(_) | Data::Single(_));
    match (data.items(), data.fields()) {
        (Some(items @ ([_, _] | [_, _, _])), _) => items.iter().all(is_number),
        (_, Some(fields)) => {
            let mut named = fields.iter().zip(["x", "y", "z"]);
            (2..=3).contains(&fields.len())
                && named.all(|((name, value), axis)| name == axis && is_number(value))
        }
        _ => false,
    }
}

fn children(data: &Data, path: &str, branches: &Branches) -> Vec<Node> {
    let child = |name: String, value| {
        let node = node(value, &path_to(path, &name), branches);
        Node { name: text::abridged(&name, LONGEST_TEXT), ..node }
    };
    let items = data.items().unwrap_or_default().iter().enumerate();
    let fields = data.fields().into_iter().flatten();
    let fields = fields.map(|(name, value)| child(name.clone(), value));
    items.map(|(place, item)| child(place.to_string(), item)).chain(fields).collect()
}

#[cfg(test)]
mod tests;
