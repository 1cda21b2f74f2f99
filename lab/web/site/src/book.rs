//! Lays the handout's Markdown and its archive out for mdBook. Links are bent to suit the site, each
//! lab command gains a link to the web lab, and each source file that a page links to becomes a page.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Tag};

use crate::handout::{Handout, NAME};
use crate::links::{checked_links, parser};
use crate::signposts::{Signposts, button};
use crate::{finish, lab, lessons, source};

const CONTENTS: &str = "lab/web/contents.md";
const INSTALLING: &str = "docs/installing.md";
const KIT: [&str; 5] = ["lesson-kit", "session", "pack-macros", "course", "workshop"];

pub fn gather(handout: &Handout, signposts: &Signposts, book: &Path) -> Result<()> {
    let contents = &lessons::listed_in(handout.text(CONTENTS)?, handout)?;
    let pages: BTreeSet<String> =
        checked_links(CONTENTS, contents)?.into_iter().map(|link| link.path).collect();
    for page in handout.files_in("docs").iter().filter(|path| path.ends_with(".md")) {
        ensure!(pages.contains(page), "{page} is missing from {CONTENTS}");
    }

    let mut linked = BTreeSet::new();
    for page in &pages {
        let to = place(page, &pages);
        write(book, &to, adapt(page, handout.text(page)?, &to, &pages, signposts, &mut linked)?)?;
    }
    for folder in linked.clone().iter().filter(|path| Path::new(path).is_dir()) {
        linked.extend(handout.files_in(folder));
    }

    let mut summary =
        adapt(CONTENTS, contents, "SUMMARY.md", &pages, signposts, &mut BTreeSet::new())?;
    summary += "\n# Source\n\n- [API documentation](api.md)\n- [Files that the pages link to]()\n";
    for path in linked.difference(&pages) {
        if is_picture(path) {
            write(book, path, handout.bytes(path)?)?;
        } else {
            write(book, &place(path, &pages), source_page(handout, path, &pages)?)?;
            summary +=
                &format!("  - [{}]({})\n", path.trim_start_matches("crates/"), place(path, &pages));
        }
    }
    let crates = lessons::folders().into_iter().filter_map(|it| it.strip_prefix("crates/"));
    let crates = crates.chain(KIT).map(|name| name.replace('-', "_"));
    let crates: String =
        crates.map(|name| format!("- [`{name}`](api/{name}/index.html)\n")).collect();
    write(book, "api.md", format!("# API documentation\n\n{crates}"))?;
    write(book, &format!("{NAME}.zip"), handout.zip()?)?;
    write(book, "SUMMARY.md", summary)
}

/// Where a file of the checkout goes in the book.
fn place(path: &str, pages: &BTreeSet<String>) -> String {
    match path {
        _ if pages.contains(path) => path.replace("README.md", "index.md"),
        _ if is_picture(path) => path.to_owned(),
        _ => format!("source/{}.md", path.replace('.', "-")),
    }
}

fn is_picture(path: &str) -> bool {
    [".png", ".svg", ".gif"].iter().any(|ending| path.ends_with(ending))
}

fn way_to_top(place: &str) -> String {
    "../".repeat(place.matches('/').count())
}

fn adapt(
    page: &str,
    text: &str,
    to: &str,
    pages: &BTreeSet<String>,
    signposts: &Signposts,
    linked: &mut BTreeSet<String>,
) -> Result<String> {
    let top = way_to_top(to);
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for link in checked_links(page, text)? {
        let still = link.path.strip_prefix("docs/figures/").and_then(|it| it.strip_suffix(".svg"));
        if let Some(name) = still {
            edits.push((link.whole, finish::mark_for(name)));
        } else if link.path.contains("/replays/mistake-") {
            let address = lab::link_to_replay(&fs::read(&link.path)?, "&tick=0");
            edits.push((link.span, format!("{top}{address}")));
        } else {
            edits.push((link.span, format!("{top}{}{}", place(&link.path, pages), link.anchor)));
            linked.insert(link.path);
        }
    }
    for (event, span) in parser(text).into_offset_iter() {
        match event {
            // The front page has a button of its own for the lab.
            Event::Start(Tag::CodeBlock(_)) if page != "README.md" => {
                edits.push((span.end..span.end, lab_buttons(text, span, &top)));
            }
            Event::Start(Tag::HtmlBlock) => {
                edits.extend(signposts.replacing(&text[span.clone()], &top)?.map(|it| (span, it)));
            }
            _ => {}
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = text.to_owned();
    for (span, replacement) in edits.into_iter().rev() {
        text.replace_range(span, &replacement);
    }
    Ok(text)
}

/// A button for each lab command in a block of code, indented as the block is.
fn lab_buttons(text: &str, block: Range<usize>, top: &str) -> String {
    let indent = &text[text[..block.start].rfind('\n').map_or(0, |at| at + 1)..block.start];
    let links = text[block].lines().filter_map(lab::link_for);
    let buttons =
        links.map(|link| button(&format!("{top}{link}"), "Try it in the lab, in this browser"));
    buttons.map(|button| format!("\n\n{indent}{button}\n")).collect()
}

fn source_page(handout: &Handout, path: &str, pages: &BTreeSet<String>) -> Result<String> {
    let top = way_to_top(&place(path, pages));
    if !Path::new(path).is_dir() {
        let note = note_on_a_task(handout, path, pages, &top)?.unwrap_or_default();
        return Ok(source::page(path, handout.text(path)?, &note));
    }
    let entry = |file: &String| format!("- [`{file}`]({top}{})\n", place(file, pages));
    Ok(format!("# `{path}`\n\n{}", String::from_iter(handout.files_in(path).iter().map(entry))))
}

/// Leads from an exercise to the page that sets it, and to the way to get its file.
fn note_on_a_task(
    handout: &Handout,
    path: &str,
    pages: &BTreeSet<String>,
    top: &str,
) -> Result<Option<String>> {
    let Some((folder, file)) = path.split_once("/exercises/") else { return Ok(None) };
    let (link, readme) = (format!("(exercises/{file})"), format!("{folder}/README.md"));
    let sets_it = |page: &&String| {
        Path::new(page).starts_with(folder) && handout.text(page).is_ok_and(|it| it.contains(&link))
    };
    let Some(lesson) = pages.iter().find(sets_it).or(pages.get(&readme)) else { return Ok(None) };
    Ok(Some(format!(
        "Its lesson: [{}]({top}{}). To get this file, see [Installing]({top}{INSTALLING}).",
        lessons::title(handout, lesson)?,
        place(lesson, pages),
    )))
}

fn write(book: &Path, place: &str, contents: impl AsRef<[u8]>) -> Result<()> {
    let path = book.join(place);
    fs::create_dir_all(path.parent().unwrap_or(book))?;
    Ok(fs::write(path, contents)?)
}
