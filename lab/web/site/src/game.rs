//! One game as one page, which holds all its code and so opens from a disk or a mail.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

/// Each stands after those that it imports.
const SCRIPTS: [&str; 5] =
    ["page/dom.js", "page/context-menu.js", "page/cover.js", "page/pad.js", "game/game.js"];

pub fn bind(wasm: &Path, page: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.typescript(false);
    let mut bound =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    ensure!(
        bound.snippets().values().all(Vec::is_empty),
        "a crate of the game brings JavaScript files of its own"
    );

    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;
    let read = |file: &str| fs::read_to_string(Path::new("lab/web").join(file));
    let scripts = SCRIPTS.map(read).into_iter().collect::<Result<String, _>>()?;
    let script = Vec::from_iter(scripts.lines().filter(|line| !line.starts_with("import ")));

    let html = read("game/game.html")?
        .replace("/*STYLE*/", &read("page/page.css")?)
        .replace("/*SCRIPT*/", &script.join("\n"))
        .replace("/*GLUE*/", &format!("{}\nglobalThis.startGame = wasm_bindgen;", bound.js()))
        .replace("/*CODE*/", &BASE64_STANDARD.encode(packed.finish()?));
    Ok(fs::write(page, html)?)
}
