use serde::{Serialize, Serializer, ser};
use serde_json::{Value, json};

use super::{between_states, from_file};
use crate::data::Data;

fn field(expected: Value, actual: Value, sets: &[&str]) -> Option<String> {
    between_states(&expected, &actual, sets).map(|difference| difference.field)
}

fn file_matches(file: Value, state: Value) -> bool {
    from_file(&Data::of(&file), &state, &[]).is_none()
}

#[test]
fn lists_of_lists_are_compared_item_by_item() {
    assert_eq!(field(json!([[1, 2]]), json!([[1, 2]]), &[]), None);
    assert!(field(json!([[1, 2]]), json!([[1, 3]]), &[]).is_some());
    assert!(field(json!([[1, 2]]), json!([[1]]), &[]).is_some());
}

#[test]
fn a_list_within_an_item_is_not_taken_for_the_set_of_the_same_name() {
    let state = |top, inner| json!({ "cells": top, "ships": [{ "cells": inner }] });
    assert_eq!(field(state([1, 2], [1, 2]), state([2, 1], [1, 2]), &["cells"]), None);
    let difference = field(state([1, 2], [1, 2]), state([1, 2], [2, 1]), &["cells"]);
    assert_eq!(difference.as_deref(), Some("ships"));
}

#[test]
fn only_a_file_may_spell_a_value_loosely() {
    for (loose, exact) in [(json!("over"), json!("Over")), (json!("none"), json!(null))] {
        assert!(file_matches(loose.clone(), exact.clone()));
        assert!(field(loose, exact, &[]).is_some());
    }
    assert!(!file_matches(json!("some"), json!(null)));
    assert!(!file_matches(json!("none"), json!(1.5)));
}

#[test]
fn two_long_texts_are_shown_where_they_differ() {
    let row = |end: &str| json!(".".repeat(300) + end);
    let difference = between_states(&row("#."), &row(".#"), &[]).expect("they differ");
    assert!(difference.expected.ends_with("#.\"") && difference.actual.ends_with(".#\""));
}

#[derive(Debug)]
struct Secret(#[expect(dead_code, reason = "it is only printed")] String);

impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(ser::Error::custom("it is secret"))
    }
}

#[test]
fn long_states_that_can_only_be_printed_are_shown_from_just_before_they_part() {
    let secret = |last| Secret("a".repeat(300) + last);
    let difference = between_states(&secret("b"), &secret("c"), &[]).unwrap();
    assert_eq!(difference.actual, format!("...{}c\")", "a".repeat(60)));
}
