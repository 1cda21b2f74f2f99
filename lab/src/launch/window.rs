//! The real window: Bevy's own plugins, the camera and the panels.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, CompositingSpace};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::BlendState;
use bevy::render::renderer::RenderDevice;
use bevy_egui::{EguiGlobalSettings, EguiPlugin, PrimaryEguiContext};

use crate::games::{Games, ReadyGame};
use crate::screen::{Panel, Screen};
use crate::{palette, panels, sleep, switch, wiring};

/// Wayland's title bar reports an error when a desktop merely has no colour scheme to tell it.
const LOG_FILTER: &str = "sctk_adwaita=off";

/// Shapes have soft edges of their own, and these extras are dear without a GPU.
const PLAIN: (Msaa, Tonemapping, DebandDither) =
    (Msaa::Off, Tonemapping::None, DebandDither::Disabled);

/// The whole lab, ready to run, showing `game` or else the menu.
pub(crate) fn app(
    window: Window,
    games: Games,
    game: Option<ReadyGame>,
    open_panels: &[Panel],
) -> App {
    let mut app = empty(Window { title: "State over time".to_owned(), ..window });
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, panels::plugin, sleep::plugin));
    if palette::MIXES_AS_PAINT {
        app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
        app.add_systems(Startup, spawn_panels_camera);
    }
    wiring::wire(&mut app, games);

    app.world_mut().resource_mut::<Screen>().microscope.panels.extend(open_panels);
    if let Some(game) = game {
        switch::open(app.world_mut(), game);
    }
    app
}

/// A window with a camera, and nothing in it.
pub(super) fn empty(window: Window) -> App {
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: LOG_FILTER.to_owned(), ..default() }),
    );
    app.insert_resource(ClearColor(palette::paint(palette::BACKGROUND)));
    app.add_systems(Startup, spawn_camera).add_systems(PreUpdate, keep_size_drawable);
    app
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, PLAIN)).insert_if(CompositingSpace::Srgb, || palette::MIXES_AS_PAINT);
}

/// egui cannot draw with a camera that mixes colours as paint.
fn spawn_panels_camera(mut commands: Commands) {
    let blend_state = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let camera = Camera {
        order: 1,
        clear_color: Color::NONE.into(),
        output_mode: CameraOutputMode::Write { blend_state, clear_color: ClearColorConfig::None },
        ..default()
    };
    commands.spawn((Camera2d, camera, PLAIN, RenderLayers::none(), PrimaryEguiContext));
}

/// Bevy quits if a window is larger than the largest picture that the graphics can hold.
fn keep_size_drawable(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let largest = UVec2::splat(device.limits().max_texture_dimension_2d);
    let size = window.physical_size().min(largest);
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}
