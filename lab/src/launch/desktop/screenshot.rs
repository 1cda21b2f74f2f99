//! `--screenshot`. Bevy's own saver only logs a failure, so this one does the writing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;

use crate::board::Shown;

/// Time for the fonts to load, the panels to find their size and the board to find its place.
const FRAMES_TO_SETTLE: u32 = 12;

pub(super) fn take_and_exit(app: &mut App, path: PathBuf) {
    let take = move |mut commands: Commands, shown: Single<&Shown>, mut frames: Local<u32>| {
        commands.write_message(RequestRedraw);
        *frames = if shown.report.is_jumping { 0 } else { *frames + 1 };
        if *frames == FRAMES_TO_SETTLE {
            let path = path.clone();
            let finish = move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
                let saved = save(&shot.image, &path);
                let saved = saved.inspect_err(|error| {
                    eprintln!("error: cannot save {}: {error}", path.display());
                });
                exit.write(saved.map_or(AppExit::from_code(2), |()| AppExit::Success));
            };
            commands.spawn(Screenshot::primary_window()).observe(finish);
        }
    };
    app.add_systems(Update, take);
}

fn save(image: &Image, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    Ok(image.clone().try_into_dynamic()?.to_rgb8().save(path)?)
}
