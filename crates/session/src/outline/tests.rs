use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeSeq, Serializer};

use crate::outline;

#[test]
fn a_map_keyed_by_cells_is_shown_though_json_could_not_hold_it() {
    let sheep = BTreeMap::from([(state_core::Cell::new(2, 3), "asleep")]);
    let entry = &outline::of(&sheep, &BTreeMap::new()).children[0];
    assert_eq!((entry.name.as_str(), entry.value.as_str()), ("[2, 3]", "asleep"));
}

#[test]
fn a_hash_map_is_shown_in_order_so_that_nothing_seems_to_have_changed() {
    let flock: std::collections::HashMap<u8, u8> = (0..8).map(|sheep| (sheep, 0)).collect();
    let shown = outline::of(&flock, &BTreeMap::new());
    let names: String = shown.children.iter().map(|node| node.name.as_str()).collect();
    assert_eq!(names, "01234567");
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
