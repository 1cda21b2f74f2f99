use std::collections::BTreeMap;

use serde::Serialize;
use serde::ser::{Error, SerializeSeq, Serializer};

use crate::outline;

#[test]
fn a_map_keyed_by_cells_is_shown_though_json_could_not_hold_it() {
    let sheep = BTreeMap::from([(state_core::Cell::new(2, 3), "asleep")]);
    let entry = &outline::of(&sheep, &BTreeMap::new()).children[0];
    assert_eq!((entry.name.as_str(), entry.value.as_str()), ("[2, 3]", "asleep"));
}

#[test]
fn a_hash_map_or_set_is_shown_in_order_so_that_nothing_seems_to_have_changed() {
    let flock: std::collections::HashMap<u8, u8> = (0..8).map(|sheep| (sheep, 0)).collect();
    let shown = outline::of(&flock, &BTreeMap::new());
    let names: String = shown.children.iter().map(|node| node.name.as_str()).collect();
    assert_eq!(names, "01234567");
    let set = std::collections::HashSet::<u8>::from_iter(0..8);
    assert_eq!(outline::of(&set, &BTreeMap::new()).value, "[0, 1, 2, 3, 4, 5, 6, 7]");
}

/// A million items, which counts how many have been read.
#[derive(Default)]
struct Huge(std::cell::Cell<usize>);

impl Serialize for Huge {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(1_000_000))?;
        for item in 0..1_000_000 {
            self.0.set(item + 1);
            list.serialize_element(&item)?;
        }
        list.end()
    }
}

#[test]
fn a_large_collection_is_not_read_while_folded_and_only_in_part_when_open() {
    let state = BTreeMap::from([("cells", Huge::default())]);
    let folded = outline::of(&state, &BTreeMap::new());
    assert_eq!((folded.children[0].value.as_str(), state["cells"].0.get()), ("1000000 items", 0));

    let open = outline::of(&state, &BTreeMap::from([("cells".to_owned(), true)]));
    assert_eq!(
        (open.children[0].children[199].value.as_str(), state["cells"].0.get()),
        ("199", 201)
    );
}

#[derive(Serialize)]
enum Mode {
    Over,
    Lives(u8),
}

#[derive(Serialize)]
struct Score(u8);

struct Secret;

impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(Error::custom("it is secret"))
    }
}

#[test]
fn each_kind_of_value_is_shown_as_it_reads() {
    let bytes = std::ffi::CString::new("ab").unwrap();
    let state =
        (0.5f32, bytes, None::<u8>, Some(1), (), Mode::Over, Mode::Lives(3), Score(7), vec![1, 2]);
    let shown = outline::of(&state, &BTreeMap::new()).children.into_iter().map(|node| node.value);
    assert_eq!(
        Vec::from_iter(shown),
        ["0.5", "[97, 98]", "none", "1", "()", "Over", "Lives 3", "7", "[1, 2]"]
    );
    assert_eq!(outline::of(&Secret, &BTreeMap::new()).value, "it is secret");
}

#[test]
fn a_list_is_one_line_or_open_or_folded_or_unread_by_its_length() {
    let shown = |length| {
        let list = outline::of(&vec![100; length], &BTreeMap::new());
        (list.is_open, list.children.len())
    };
    assert_eq!(
        [5, 8, 64, 65].map(shown),
        [(None, 0), (Some(true), 8), (Some(false), 64), (Some(false), 0)]
    );
}

#[test]
fn a_state_that_is_not_a_struct_is_shown_under_a_name() {
    let top = outline::of(&[100; 8], &BTreeMap::new()).into_top_level();
    assert_eq!((top.len(), top[0].name.as_str()), (1, "state"));
}
