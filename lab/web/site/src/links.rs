//! Finds a page's links, and checks that each leads somewhere. Paths are from the top of the checkout.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

/// A link to something in the checkout.
pub struct Link {
    /// Where its address stands in the page.
    pub span: Range<usize>,
    /// Where all of it stands, with its words.
    pub whole: Range<usize>,
    pub path: String,
    /// Empty, or `#` and a heading's name.
    pub anchor: String,
}

pub fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

pub fn checked_links(page: &str, text: &str) -> Result<Vec<Link>> {
    let definitions = parser(text);
    let definitions = definitions
        .reference_definitions()
        .iter()
        .map(|(_, it)| (it.dest.to_string(), it.span.clone()));
    let inline = parser(text).into_offset_iter().filter_map(|(event, span)| match event {
        Event::Start(
            Tag::Link { link_type: LinkType::Inline, dest_url, .. }
            | Tag::Image { link_type: LinkType::Inline, dest_url, .. },
        ) => Some((dest_url.to_string(), span)),
        _ => None,
    });
    let local = inline.chain(definitions).filter(|(address, _)| !address.contains("://"));
    let link = |(address, span): (String, Range<usize>)| {
        follow(page, text, &address, span).with_context(|| format!("{page} links to {address}"))
    };
    local.map(link).collect()
}

fn follow(page: &str, text: &str, address: &str, span: Range<usize>) -> Result<Link> {
    let start =
        span.start + text[span.clone()].rfind(address).context("write it with no escapes")?;
    let (file, anchor) = address.split_at(address.find('#').unwrap_or(address.len()));
    let mut path = if file.is_empty() { page.to_owned() } else { resolve(page, file)? };
    ensure!(Path::new(&path).exists(), "there is no {path}");
    if Path::new(&path).join("README.md").exists() {
        path += "/README.md";
    }
    if let (Some(heading), true) = (anchor.strip_prefix('#'), path.ends_with(".md")) {
        let headings = headings(&fs::read_to_string(&path)?);
        ensure!(headings.iter().any(|other| other == heading), "{path} has only {headings:?}");
    }
    Ok(Link { span: start..start + address.len(), whole: span, path, anchor: anchor.to_owned() })
}

fn resolve(page: &str, relative: &str) -> Result<String> {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().context("it leaves the checkout")?),
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}

/// Each heading's name in an address.
fn headings(text: &str) -> Vec<String> {
    let (mut names, mut title) = (Vec::new(), String::new());
    for event in parser(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => title.clear(),
            Event::Text(words) | Event::Code(words) => title += &words,
            Event::End(TagEnd::Heading(_)) => {
                let kept = title.chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
                names.push(kept.collect::<String>().to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    names
}
