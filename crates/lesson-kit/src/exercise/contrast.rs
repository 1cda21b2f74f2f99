//! Sets what was expected beside what an answer gave, in a form that fits a terminal.

use std::fmt::Debug;

use state_core::{Verdict, require};

use crate::text;

const WIDEST_ROW: usize = 100;
const TALLEST_PICTURE: usize = 60;

/// Holds if the two values are equal. `given` is the question, as a picture or a call.
pub fn same<T: Debug + PartialEq>(given: &str, expected: T, actual: T) -> Verdict {
    require(expected == actual, || {
        format!("{}\n\n{}", given.trim_end(), contrast(&expected, &actual))
    })
}

/// Holds if the two pictures are equal, and otherwise sets them side by side.
pub fn same_picture(given: &str, expected: &str, actual: &str) -> Verdict {
    require(expected == actual, || {
        format!("{}\n\n{}", given.trim_end(), contrast_pictures(expected, actual))
    })
}

pub(super) fn contrast<T: Debug>(expected: &T, actual: &T) -> String {
    format!("expected  {expected:?}\nyours     {actual:?}")
}

/// The expected picture beside the answer's, or both as strings if they would look alike. Of
/// pictures that are too large to show, it names the first place where they differ.
pub fn contrast_pictures(expected: &str, actual: &str) -> String {
    if is_too_large(expected) {
        return first_difference(expected, actual);
    }
    if expected.split_whitespace().eq(actual.split_whitespace()) {
        return format!("Only a newline or a space differs.\n\n{}", contrast(&expected, &actual));
    }
    in_a_row(&[("expected", expected), ("yours", actual)])
}

/// Side by side if they fit a terminal, or else one below another.
pub fn in_a_row(pictures: &[(&str, &str)]) -> String {
    let row = text::side_by_side(pictures);
    if row.lines().all(|line| line.chars().count() <= WIDEST_ROW) {
        return row;
    }
    pictures.iter().map(|picture| text::side_by_side(&[*picture]) + "\n").collect()
}

/// `text` with each long list in it folded, and its middle left out if it is very long.
pub(super) fn fitted(text: &str) -> String {
    let fit = |line: &str| match line.chars().count() > WIDEST_ROW {
        true => text::folded(line, 4),
        false => line.to_owned(),
    };
    Vec::from_iter(text.split('\n').map(fit)).join("\n")
}

pub(super) fn is_too_large(picture: &str) -> bool {
    picture.lines().count() > TALLEST_PICTURE
        || picture.lines().any(|line| line.chars().count() > WIDEST_ROW)
}

fn first_difference(expected: &str, actual: &str) -> String {
    let alike = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b);
    let before = String::from_iter(alike.map(|(sign, _)| sign));
    let row = before.matches('\n').count();
    let column = before.chars().rev().take_while(|&sign| sign != '\n').count();
    let [expected, actual] = [expected, actual].map(|picture| {
        let sign = picture[before.len()..].chars().next();
        sign.map_or("the end of the picture".to_owned(), |sign| format!("{sign:?}"))
    });
    format!(
        "The pictures are too large to show. They first differ in column {column} of row {row}:\n\n\
         expected  {expected}\nyours     {actual}\n"
    )
}
