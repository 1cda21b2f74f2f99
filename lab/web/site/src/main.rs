//! The steps of `lab/web/build` and `course web --bevy` that need more than a shell. Run from the top of the checkout.

mod book;
mod finish;
mod game;
mod handout;
mod lab;
mod lessons;
mod links;
mod signposts;
mod source;

use std::env;
use std::path::Path;

use anyhow::{Result, bail};

use crate::handout::Handout;
use crate::signposts::Signposts;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["book", folder] => {
            let repository = env::var_os("COURSE_REPOSITORY").unwrap_or_default();
            let signposts = Signposts::new(&repository.to_string_lossy())?;
            book::gather(&Handout::gather()?, &signposts, Path::new(folder))
        }
        ["finish", site] => finish::finish(Path::new(site)),
        ["lab", wasm, folder] => lab::bind(Path::new(wasm), Path::new(folder)),
        ["game", wasm, assets, page] => {
            game::bind(Path::new(wasm), Path::new(assets), Path::new(page))
        }
        _ => bail!(
            "usage: site book FOLDER, site finish SITE, site lab WASM FOLDER, or site game WASM ASSETS PAGE"
        ),
    }
}
