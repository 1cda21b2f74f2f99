//! A game's `assets`. Each file is read when it is first drawn or heard.

use std::collections::HashMap;
#[cfg(not(target_family = "wasm"))]
use std::{path::PathBuf, sync::Arc};

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use lesson_kit::view::Mark;

/// Keeps a part's edge from showing the picture beside it on the sheet.
const INSET: f32 = 0.01;

#[derive(Resource, Default)]
pub(crate) struct GameFiles {
    /// With none, it is the folder that Bevy's own assets are in.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) folder: Option<PathBuf>,
    /// Why the last file that could not be used could not.
    pub(crate) problem: Option<String>,
    /// Each with its size, and no pixels.
    images: HashMap<String, Option<(Handle<Image>, media::Image)>>,
    #[cfg(not(target_family = "wasm"))]
    clips: HashMap<&'static str, Option<Arc<media::Clip>>>,
}

impl GameFiles {
    /// The texture of a mark, and the patch of it that shows.
    pub(super) fn image(
        &mut self,
        mark: &Mark,
        images: &mut Assets<Image>,
    ) -> Option<(Handle<Image>, Rect)> {
        let name = &*mark.file;
        if !self.images.contains_key(name) {
            let image = self.read(name).and_then(|bytes| media::Image::decode(name, &bytes));
            let image = self.noted(image).map(|mut image| {
                let pixels = std::mem::take(&mut image.rgba);
                (images.add(texture_of([image.width, image.height], pixels)), image)
            });
            self.images.insert(name.to_owned(), image);
        }
        let (texture, image) = self.images[name].as_ref()?;
        let (texture, area) = (texture.clone(), image.area(name, mark.part));
        let [left, top, width, height] = self.noted(area)?.map(|it| it as f32);
        Some((texture, Rect::new(left, top, left + width, top + height).inflate(-INSET)))
    }

    fn noted<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|why| self.problem = Some(why)).ok()
    }

    #[cfg(target_family = "wasm")]
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        crate::platform::page::asset(name).ok_or_else(|| format!("assets/{name} is missing."))
    }
}

#[cfg(not(target_family = "wasm"))]
impl GameFiles {
    pub(super) fn clip(&mut self, name: &'static str) -> Option<Arc<media::Clip>> {
        if !self.clips.contains_key(name) {
            let clip = self.read(name).and_then(|bytes| media::Clip::decode(name, &bytes));
            let clip = self.noted(clip).map(Arc::new);
            self.clips.insert(name, clip);
        }
        self.clips[name].clone()
    }

    /// A file or the code has been saved, so each is read again.
    pub(crate) fn forget(&mut self) {
        *self = Self { folder: self.folder.take(), ..default() };
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        let usual = || bevy::asset::io::file::FileAssetReader::get_base_path().join("assets");
        media::read(&self.folder.clone().unwrap_or_else(usual), name)
    }
}

/// Its pixels stay square when it is enlarged, and are blended when it is made smaller.
pub(super) fn texture_of([width, height]: [u32; 2], rgba: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let filters = ImageSamplerDescriptor {
        mag_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    let image = Image::new(size, TextureDimension::D2, rgba, format, usage);
    Image { sampler: ImageSampler::Descriptor(filters), ..image }
}
