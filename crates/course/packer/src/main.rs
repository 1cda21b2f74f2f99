//! `packer WASM ASSETS PAGE` makes the small page.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use packer::Template;

const SMALL_PAGE: Template = Template {
    html: "game/game.html",
    style: "game/game.css",
    scripts: &[
        "shared/element.js",
        "shared/packed.js",
        "shared/sound.js",
        "shared/best.js",
        "game/program.js",
        "game/images.js",
        "game/painter.js",
        "game/pad.js",
        "game/dialogs.js",
        "game/game.js",
    ],
};

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let [wasm, assets, page] = &Vec::from_iter(env::args_os().skip(1))[..] else {
        return Err("usage: packer WASM ASSETS PAGE".into());
    };
    Ok(fs::write(page, packer::pack(&SMALL_PAGE, &fs::read(wasm)?, Path::new(assets))?)?)
}
