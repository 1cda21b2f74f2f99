use std::fs;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

const EXTENSIONS: [&str; 3] = ["png", "wav", "ogg"];
const MOST_MEGABYTES: u64 = 8;

/// Each image and sound, as a view names it. Hidden files, and those of other kinds, are left out.
pub fn names_in(folder: &Path) -> Vec<String> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let name_of = |entry: DirEntry| {
        let parts = entry.path().strip_prefix(folder).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    };
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let files = entries.into_iter().filter_entry(is_visible).flatten();
    let names = files.filter(|entry| entry.file_type().is_file()).filter_map(name_of);
    names.filter(|name| EXTENSIONS.contains(&extension(name).as_str())).collect()
}

/// The name must be exact on every system, since it must be in a web page.
pub fn read(folder: &Path, name: &str) -> Result<Vec<u8>, String> {
    if !EXTENSIONS.contains(&extension(name).as_str()) {
        return Err(refusal(name, "cannot be used: an asset's name ends in .png, .wav or .ogg"));
    }
    let names = names_in(folder);
    if !names.iter().any(|known| known == name) {
        let meant = name.trim_start_matches("assets/").replace('\\', "/").to_lowercase();
        return Err(match names.iter().find(|known| known.to_lowercase() == meant) {
            Some(known) => refusal(name, format!("is missing. Write its name as {known:?}")),
            None => refusal(name, "is missing"),
        });
    }
    let (path, unreadable) =
        (folder.join(name), |it| refusal(name, format!("cannot be read: {it}")));
    if fs::metadata(&path).map_err(unreadable)?.len() > MOST_MEGABYTES * 1_000_000 {
        return Err(refusal(name, format!("is too large. The limit is {MOST_MEGABYTES} MB")));
    }
    fs::read(&path).map_err(unreadable)
}

pub(crate) fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or_else(String::new, |(_, end)| end.to_lowercase())
}

pub(crate) fn refusal(name: &str, why: impl std::fmt::Display) -> String {
    format!("assets/{} {why}.", name.escape_debug())
}
