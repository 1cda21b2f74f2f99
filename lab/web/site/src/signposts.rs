//! What a page says only on the site: the way to the lab, the archive and the repository.
//! A page marks the place with a comment, which a reader of the checkout does not see.

use anyhow::{Result, bail, ensure};

use crate::handout::NAME;

pub struct Signposts {
    repository: Option<String>,
}

impl Signposts {
    /// The address goes into a command that students copy, so only a plain one will do.
    pub fn new(repository: &str) -> Result<Self> {
        let address = repository.trim();
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%".contains(c);
        let is_web = address.starts_with("https://") || address.starts_with("http://");
        ensure!(
            address.is_empty() || (is_web && address.chars().all(is_plain)),
            "COURSE_REPOSITORY must be a plain web address with no user name or password, \
             such as https://example.org/class/{NAME}"
        );
        Ok(Self { repository: (!address.is_empty()).then(|| address.to_owned()) })
    }

    /// What stands in for a block of HTML, if it is a mark. `top` leads to the top of the site.
    pub fn replacing(&self, html: &str, top: &str) -> Result<Option<String>> {
        let Some(mark) = html.trim().strip_prefix("<!-- site: ") else { return Ok(None) };
        Ok(Some(match mark.trim_end_matches(" -->") {
            "start" => start(top),
            "play" => play(top),
            "download" => self.download(top),
            other => {
                bail!("`{other}` is no mark of the site: it has `play`, `start` and `download`")
            }
        }))
    }

    fn download(&self, top: &str) -> String {
        let archive = button(&format!("{top}{NAME}.zip"), &format!("Download {NAME}.zip"));
        let Some(address) = &self.repository else { return format!("{archive}\n") };
        format!(
            "{archive}\n\nWith Git, you can clone [the repository]({address}) instead:\n\n\
             ```sh\ngit clone {address} {NAME}\n```\n"
        )
    }
}

fn play(top: &str) -> String {
    format!(
        "<iframe class=\"game\" src=\"{top}snake.html\" title=\"Play Snake\" allow=\"fullscreen\"></iframe>\n"
    )
}

fn start(top: &str) -> String {
    let ways = [
        ("lab/", "Play in this browser"),
        ("crates/tictactoe-tracker/index.html", "Read lesson 1"),
        ("docs/installing.html", "Get the exercises"),
    ];
    ways.map(|(address, label)| button(&format!("{top}{address}"), label) + "\n").concat()
}

pub fn button(address: &str, label: &str) -> String {
    format!("<a class=\"try\" href=\"{address}\">{label}</a>")
}
