//! The lessons' part of the site's contents, from the course's own list.

use anyhow::{Context, Result};
use course_pack::StateOverTime;
use lesson_kit::{Contents, Lesson, Pack};

use crate::handout::Handout;

const MARK: &str = "<!-- site: lessons -->\n";

/// Each lesson's game, which may be empty, and its folder.
struct Folders(Vec<[&'static str; 2]>);

impl Contents for Folders {
    fn lesson<G: Lesson>(&mut self, folder: &'static str) {
        self.0.push([G::NAME, folder]);
    }

    fn reading(&mut self, folder: &'static str) {
        self.0.push(["", folder]);
    }
}

fn listed() -> Vec<[&'static str; 2]> {
    let mut folders = Folders(Vec::new());
    StateOverTime::list(&mut folders);
    folders.0
}

/// In course order.
pub fn folders() -> Vec<&'static str> {
    listed().into_iter().map(|[_, folder]| folder).collect()
}

/// Such as `snake=crates/snake&catch=crates/catch`.
pub fn by_game() -> String {
    let with_games = listed().into_iter().filter(|[game, _]| !game.is_empty());
    Vec::from_iter(with_games.map(|it| it.join("="))).join("&")
}

/// Puts each lesson's README in the place of the mark, with the pages beside it listed under it.
pub fn listed_in(contents: &str, handout: &Handout) -> Result<String> {
    let Some((before, after)) = contents.split_once(MARK) else { return Ok(contents.to_owned()) };
    let mut list = String::new();
    for folder in folders() {
        let readme = format!("{folder}/README.md");
        list += &entry(handout, &readme)?;
        let is_beside = |page: &&String| {
            page.rsplit_once('/').is_some_and(|it| it.0 == folder && it.1.ends_with(".md"))
        };
        for page in handout.files_in(folder).iter().filter(is_beside).filter(|it| **it != readme) {
            list += &format!("  {}", entry(handout, page)?);
        }
    }
    Ok(format!("{before}{list}{after}"))
}

fn entry(handout: &Handout, page: &str) -> Result<String> {
    Ok(format!("- [{}](../../{page})\n", title(handout, page)?))
}

pub fn title<'a>(handout: &'a Handout, page: &str) -> Result<&'a str> {
    let title = handout.text(page)?.lines().next().and_then(|line| line.strip_prefix("# "));
    title.with_context(|| format!("{page} must begin with a `# ` heading"))
}
