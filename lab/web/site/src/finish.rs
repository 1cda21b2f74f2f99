//! What is added once mdBook and rustdoc have run: the figures, and the ways back into the course.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use course_pack::StateOverTime;
use figures::Gallery;

use crate::lab;

/// A figure's name follows this. Put in before mdBook, every shot would be in the search index.
const MARK: &str = "<div data-figure=\"";

/// Holds a figure's place in the Markdown.
pub fn mark_for(name: &str) -> String {
    format!("{MARK}{name}\"></div>")
}

pub fn finish(site: &Path) -> Result<()> {
    let gallery = Gallery::of::<StateOverTime>();
    for page in pages_in(site)? {
        let (place, html) = (page.strip_prefix(site)?, fs::read_to_string(&page)?);
        let top = "../".repeat(place.components().count() - 1);
        if place.starts_with("api") {
            let link =
                format!("<p><a href=\"{top}index.html\">← State over time: the course</a></p>");
            fs::write(&page, html.replacen("<main>", &format!("<main>{link}"), 1))?;
        } else if html.contains(MARK) {
            fs::write(&page, with_figures(&html, &top, &gallery)?)?;
        }
    }
    let read = |file: &str| fs::read_to_string(Path::new("lab/web/book").join(file));
    let not_found = read("404.html")?.replace("/*SCRIPT*/", &read("404.js")?);
    fs::write(site.join("404.html"), not_found)?;
    fs::write(site.join("figure.css"), figures::STYLE)?;
    Ok(fs::write(site.join("figure.js"), figures::SCRIPT)?)
}

fn with_figures(html: &str, top: &str, gallery: &Gallery) -> Result<String> {
    let mut pieces = html.split(MARK);
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("\"></div>").context("a figure's mark has no end")?;
        let file = format!("docs/figures/{name}.toml");
        let figure =
            gallery.figure(&fs::read_to_string(&file)?).map_err(|why| anyhow!("{file}: {why}"))?;
        let link = |replay: &str| {
            format!("{top}{}", lab::link_to_replay(replay.as_bytes(), "&panel=wishes,state"))
        };
        page += &figure.markup(&format!("figure-{name}"), Some(&link)).into_string();
        page += rest;
    }
    let extras = format!(
        "<link rel=\"stylesheet\" href=\"{top}figure.css\"><script defer src=\"{top}figure.js\"></script>"
    );
    Ok(page.replacen("</head>", &format!("{extras}</head>"), 1))
}

fn pages_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            pages.extend(pages_in(&path)?);
        } else if path.extension().is_some_and(|it| it == "html") {
            pages.push(path);
        }
    }
    Ok(pages)
}
