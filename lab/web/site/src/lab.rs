//! The lab's page, and the links that open it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use wasm_bindgen_cli_support::Bindgen;

use crate::lessons;

/// Writes the page, the lab's code and the JavaScript that joins them.
pub fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    // The progress bar needs the size, and a host that compresses reports another.
    let bytes = fs::metadata(folder.join("lab_bg.wasm"))?.len().to_string();
    for file in fs::read_dir("lab/web/page")?.chain(fs::read_dir("lab/web/shared")?) {
        let file = file?;
        let text = fs::read_to_string(file.path())?
            .replace("WASM_BYTES", &bytes)
            .replace("../shared/", "./");
        fs::write(
            folder.join(file.file_name()),
            text.replace("GAME_FOLDERS", &lessons::by_game()),
        )?;
    }
    Ok(())
}

/// The address that does what a `cargo run -p lab` line does, if a page can do that.
pub fn link_for(command: &str) -> Option<String> {
    let arguments = command.trim().strip_prefix("cargo run -p lab")?;
    let mut words =
        arguments.split_whitespace().take_while(|word| *word != "#").filter(|word| *word != "--");
    let (mut query, mut replay, mut panels) = (Vec::new(), None, Vec::new());
    while let Some(word) = words.next() {
        match word.strip_prefix("--") {
            None => query.push(format!("game={word}")),
            Some(name @ ("mistake" | "tick")) => query.push(format!("{name}={}", words.next()?)),
            Some("panel") => panels.push(words.next()?),
            Some("replay") => replay = Some(fs::read(words.next()?).ok()?),
            Some(_) => return None,
        }
    }
    query.extend((!panels.is_empty()).then(|| format!("panel={}", panels.join(","))));
    Some(match replay {
        Some(replay) => {
            link_to_replay(&replay, &String::from_iter(query.iter().flat_map(|it| ["&", it])))
        }
        None => format!("lab/?{}", query.join("&")),
    })
}

/// In the form that the lab's own links have; see `lab/src/launch/link.rs`.
pub fn link_to_replay(replay: &[u8], more_query: &str) -> String {
    let text = percent_encode(replay, NON_ALPHANUMERIC).to_string().replace("%20", "+");
    format!("lab/?link=2{more_query}#replay={text}&end=1")
}
