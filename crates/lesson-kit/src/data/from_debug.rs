//! Reads what `{:?}` prints into [`Data`]. A decision has only `Debug`, and no `Serialize`.
//!
//! A number or another word stays text, as it was printed. `Debug` prints a struct just as it does
//! a variant, so both become [`Data::Variant`]. An entry of a map becomes a tuple.

use super::Data;

/// A `Debug` that was written by hand may open brackets and never close them.
const MOST_DEPTH: usize = 200;

impl Data {
    pub(crate) fn from_debug(text: &str) -> Self {
        match (Parser { text, at: 0 }).contents(b'(', false, 0) {
            Self::Tuple(mut items) if items.len() == 1 => items.remove(0),
            several => several,
        }
    }

    /// The reverse of [`from_debug`](Self::from_debug).
    pub(crate) fn to_debug(&self) -> String {
        let joined = |items: &[Self]| Vec::from_iter(items.iter().map(Self::to_debug)).join(", ");
        let field = |(name, value): &(String, Self)| format!("{name}: {}", value.to_debug());
        match self {
            Self::List(items) => format!("[{}]", joined(items)),
            Self::Tuple(items) => format!("({})", joined(items)),
            Self::Set(items) => format!("{{{}}}", joined(items)),
            Self::Table(all) => {
                format!(" {{ {} }}", Vec::from_iter(all.iter().map(field)).join(", "))
            }
            Self::Variant(named) => named[0].0.clone() + &named[0].1.to_debug(),
            word => word.clone().into_name(),
        }
    }
}

/// Checks are built with no optimisation, so it uses plain loops over bytes.
struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    /// A word, a pair of brackets, or a word and then a pair of brackets.
    fn value(&mut self, depth: usize) -> Data {
        let word = self.word();
        let (opening, length) = match self.text.as_bytes()[self.at..] {
            [b' ', b'{', ..] => (b'{', 2),
            [opening @ (b'[' | b'(' | b'{'), ..] => (opening, 1),
            _ => return Data::Text(word.to_owned()),
        };
        self.at += length;
        if depth == MOST_DEPTH {
            return Data::None;
        }
        let contents = self.contents(opening, length == 2, depth + 1);
        if word.is_empty() { contents } else { Data::variant(word, contents) }
    }

    /// All that comes before the closing bracket, or before the end of the text.
    fn contents(&mut self, opening: u8, is_struct: bool, depth: usize) -> Data {
        let (bytes, mut names, mut items) = (self.text.as_bytes(), Vec::new(), Vec::new());
        let mut finished = 0;
        loop {
            let sign = if self.at < bytes.len() { bytes[self.at] } else { b')' };
            match sign {
                b':' if is_struct && names.len() == finished => {
                    names.extend(items.pop().map(Data::into_name));
                }
                b' ' | b':' => {}
                b',' | b']' | b')' | b'}' => {
                    if items.len() > finished + 1 {
                        let parts = items.split_off(finished);
                        items.push(Data::Tuple(parts));
                    }
                    finished = items.len();
                    if sign != b',' {
                        break;
                    }
                }
                _ => {
                    items.push(self.value(depth));
                    continue;
                }
            }
            self.at += 1;
        }
        self.at = bytes.len().min(self.at + 1);
        match opening {
            b'[' => Data::List(items),
            b'(' => Data::Tuple(items),
            _ if names.is_empty() => Data::Set(items),
            _ => Data::Table(names.into_iter().zip(items).collect()),
        }
    }

    /// Text in quotes, or all that comes before the next space or sign of `Debug`'s own.
    fn word(&mut self) -> &'a str {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let mut is_in_quotes = matches!(bytes[start], b'"' | b'\'');
        while self.at < bytes.len() {
            match bytes[self.at] {
                b'\\' if is_in_quotes && self.at + 1 < bytes.len() => self.at += 1,
                sign if is_in_quotes => is_in_quotes = self.at == start || sign != bytes[start],
                b' ' | b',' | b':' | b'[' | b'(' | b'{' | b']' | b')' | b'}' => break,
                _ => {}
            }
            self.at += 1;
        }
        &self.text[start..self.at]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Data;

    #[test]
    fn a_derived_debug_reads_back() {
        let text =
            r#"Move { to: Some([2, -1]), by: (0.5, ']'), say: "a, \"b\": {", seen: {1, 2} }"#;
        let data = Data::from_debug(text);
        assert_eq!(data.field("Move").and_then(Data::fields).map(Vec::len), Some(4));
        assert_eq!(data.to_debug(), text);
    }

    #[test]
    fn brackets_that_never_close_do_not_fill_the_stack() {
        assert!(Data::from_debug(&"[".repeat(100_000)).items().is_some());
    }

    proptest! {
        #[test]
        fn a_debug_written_by_hand_causes_no_panic(text in r#"[\]\[(){},: "'\\aé]{0,30}"#) {
            prop_assert!(crate::panics::catch(|| Data::from_debug(&text).to_debug()).is_ok());
        }
    }
}
