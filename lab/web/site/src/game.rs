//! One game on Bevy, as one page.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use packer::Template;
use wasm_bindgen_cli_support::Bindgen;

const BEVY_PAGE: Template = Template {
    html: "game/bevy.html",
    style: "page/page.css",
    scripts: &[
        "shared/element.js",
        "shared/packed.js",
        "shared/sound.js",
        "shared/best.js",
        "page/dom.js",
        "page/context-menu.js",
        "page/cover.js",
        "page/pad.js",
        "game/bevy.js",
    ],
};

pub fn bind(wasm: &Path, assets: &Path, page: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).no_modules(true)?.typescript(false);
    let mut bound =
        bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    ensure!(
        bound.snippets().values().all(Vec::is_empty),
        "a crate of the game brings JavaScript files of its own"
    );
    let html = packer::pack(&BEVY_PAGE, &bound.wasm_mut().emit_wasm(), assets);
    let glue = format!("{}\nglobalThis.startGame = wasm_bindgen;", bound.js());
    Ok(fs::write(page, html.map_err(|why| anyhow!("{why}"))?.replacen("/*GLUE*/", &glue, 1))?)
}
