//! Rust source as words, to compare functions and to spot a name.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

pub(crate) fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// The names and signs in `source`, with no comment or literal. Code that is not Rust has none.
pub fn words(source: &str) -> Vec<String> {
    let (mut words, mut joins) = (Vec::<String>::new(), false);
    let mut open = vec![(tokens(source).into_iter(), "")];
    while let Some((rest, closing)) = open.last_mut() {
        let token = rest.next();
        match &token {
            Some(TokenTree::Group(group)) => {
                let (opening, closing) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                };
                words.push(opening.to_owned());
                open.push((group.stream().into_iter(), closing));
            }
            Some(TokenTree::Literal(_)) => {}
            Some(token) => match (words.last_mut(), token.to_string()) {
                (Some(last), sign) if joins && *last == sign => *last += &sign,
                (_, word) => words.push(word),
            },
            None => {
                words.push((*closing).to_owned());
                open.pop();
            }
        }
        joins = matches!(token, Some(TokenTree::Punct(sign)) if sign.spacing() == Spacing::Joint);
    }
    words.pop();
    words
}

/// Each top-level function, from `fn` to its closing brace, without its comments and its layout.
pub fn functions(source: &str) -> Vec<String> {
    let tokens = Vec::from_iter(tokens(source));
    let ends_an_item = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        other => other.to_string() == ";",
    };
    let function_in = |item: &[TokenTree]| {
        let is_function = |it: &[TokenTree]| matches!(it, [TokenTree::Ident(word), TokenTree::Ident(_)] if word == "fn");
        let start = item.windows(2).position(is_function)?;
        Some(TokenStream::from_iter(item[start..].iter().cloned()).to_string())
    };
    tokens.split_inclusive(ends_an_item).filter_map(function_in).collect()
}

fn tokens(source: &str) -> TokenStream {
    source.parse().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hold_no_words() {
        let source = "a::b // c\n/* d */ '\"' '\\'' é(\"f \\\" g\", h) r#\"i \" j\"#";
        assert_eq!(words(source), ["a", "::", "b", "é", "(", ",", "h", ")"]);
    }

    #[test]
    fn only_top_level_functions_are_found() {
        let source = "/// A fn too.\npub fn a() { fn b() {} }\ntype F = fn(u8);\nfn c() {}";
        assert_eq!(functions(source), ["fn a () { fn b () { } }", "fn c () { }"]);
    }
}
