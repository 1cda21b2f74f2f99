//! Reads what `{:?}` prints into [`Data`]. A decision has only `Debug`, and no `Serialize`.
//!
//! A number stays text, as it was printed. `Debug` prints a struct just as it does
//! a variant, so both become [`Data::Variant`]. An entry of a map becomes a tuple.

use super::Data;

/// A `Debug` that was written by hand may open brackets and never close them.
const MOST_DEPTH: usize = 200;

impl Data {
    pub(crate) fn from_debug(text: &str) -> Self {
        match Parser(text.as_bytes()).contents(b'(', false, 0) {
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

/// The text that is left. With no optimisation, as in a check, slice patterns read it quickest.
struct Parser<'a>(&'a [u8]);

impl<'a> Parser<'a> {
    /// A word, a pair of brackets, or a word and then a pair of brackets.
    fn value(&mut self, depth: usize) -> Data {
        let word = self.word();
        let (opening, is_struct, rest) = match (word, self.0) {
            (_, [b' ', b'{', rest @ ..]) => (b'{', true, rest),
            (_, [opening @ (b'[' | b'(' | b'{'), rest @ ..]) => (*opening, false, rest),
            (b"true", _) => return Data::Truth(true),
            (b"false", _) => return Data::Truth(false),
            _ => return Data::Text(text_of(word)),
        };
        self.0 = rest;
        if depth == MOST_DEPTH {
            return Data::None;
        }
        let contents = self.contents(opening, is_struct, depth + 1);
        if word.is_empty() { contents } else { Data::Variant(vec![(text_of(word), contents)]) }
    }

    /// All that comes before the closing bracket, or before the end of the text.
    fn contents(&mut self, opening: u8, is_struct: bool, depth: usize) -> Data {
        let (mut names, mut items, mut finished) = (Vec::new(), Vec::new(), 0);
        loop {
            let (sign, rest) =
                if let [sign, rest @ ..] = self.0 { (*sign, rest) } else { (b')', self.0) };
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
                }
                _ => {
                    items.push(self.value(depth));
                    continue;
                }
            }
            self.0 = rest;
            if let b']' | b')' | b'}' = sign {
                break;
            }
        }
        match opening {
            b'[' => Data::List(items),
            b'(' => Data::Tuple(items),
            _ if names.is_empty() => Data::Set(items),
            _ => Data::Table(names.into_iter().zip(items).collect()),
        }
    }

    /// All that comes before the next space or punctuation, except within quotes.
    fn word(&mut self) -> &'a [u8] {
        let (start, mut rest) = (self.0, self.0);
        if let [quote @ (b'"' | b'\''), inside @ ..] = rest {
            rest = after_quote(*quote, inside);
        }
        while let [sign, after @ ..] = rest
            && !matches!(sign, b' ' | b',' | b':' | b'[' | b'(' | b'{' | b']' | b')' | b'}')
        {
            rest = after;
        }
        self.0 = rest;
        start.split_at(start.len() - rest.len()).0
    }
}

fn text_of(word: &[u8]) -> String {
    // A word begins and ends at an ASCII sign, so it is always UTF-8.
    str::from_utf8(word).unwrap_or_default().to_owned()
}

/// What follows the closing `quote`.
fn after_quote(quote: u8, mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b'\\', _, rest @ ..] => rest,
            [sign, rest @ ..] if *sign == quote => return rest,
            [_, rest @ ..] => rest,
            [] => return text,
        };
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
