//! Reads the images and sounds in a game's `assets` folder. Every error is a sentence that names
//! the file. This serves only the course's own programs, and may change.
#![allow(missing_docs, reason = "it is no public API")]

mod clip;
mod folder;
mod image;
mod mixer;

use std::path::Path;

pub use clip::Clip;
pub use folder::{names_in, read};
pub use image::Image;
pub use mixer::Mixer;

/// Whether a view can use this file, or this part of an image.
pub fn check(folder: &Path, name: &str, part: Option<[u32; 4]>) -> Result<(), String> {
    let bytes = read(folder, name)?;
    match folder::extension(name).as_str() {
        "png" => Image::decode(name, &bytes)?.area(name, part).map(drop),
        _ => Clip::decode(name, &bytes).map(drop),
    }
}
