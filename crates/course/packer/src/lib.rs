//! Makes one web page that holds a game's code and its assets, so that it opens from a disk or a
//! mail. This serves only the course's own programs, and may change.
#![allow(missing_docs, reason = "it is no public API")]

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value};

const MOST_MEGABYTES_OF_ASSETS: usize = 30;

/// A page's files in `lab/web`.
pub struct Template {
    pub html: &'static str,
    pub style: &'static str,
    /// Each stands after those that it imports.
    pub scripts: &'static [&'static str],
}

/// Run it from the top of the course.
pub fn pack(template: &Template, wasm: &[u8], assets: &Path) -> Result<String, Box<dyn Error>> {
    let assets = assets_as_json(assets)?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(wasm)?;

    let read = |file: &&str| fs::read_to_string(Path::new("lab/web").join(file));
    let scripts = template.scripts.iter().map(read).collect::<Result<String, _>>()?;
    let script = Vec::from_iter(scripts.lines().filter(|line| !line.starts_with("import ")));
    Ok(read(&template.html)?
        .replace("/*STYLE*/", &read(&template.style)?)
        .replace("/*SCRIPT*/", &script.join("\n"))
        .replace("/*CODE*/", &BASE64_STANDARD.encode(packed.finish()?))
        .replace("/*ASSETS*/", &assets))
}

fn assets_as_json(folder: &Path) -> Result<String, String> {
    let (mut files, mut total) = (Map::new(), 0);
    for name in media::names_in(folder) {
        media::check(folder, &name, None)?;
        let bytes = media::read(folder, &name)?;
        total += bytes.len();
        if total > MOST_MEGABYTES_OF_ASSETS * 1_000_000 {
            let limit = format!("the limit of {MOST_MEGABYTES_OF_ASSETS} MB for a page");
            return Err(format!("With assets/{name}, the assets are past {limit}."));
        }
        files.insert(name, BASE64_STANDARD.encode(bytes).into());
    }
    // A file's name must not end the element that this is in.
    Ok(Value::from(files).to_string().replace('<', "\\u003c"))
}
