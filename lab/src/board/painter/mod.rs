//! Paints each stage as a few meshes, which are its children. They remember nothing of the game.

mod lettering;
mod marks;
mod triangles;

use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use lesson_kit::view::Shape;

use self::lettering::Lettering;
use self::marks::Brush;
use self::triangles::{Batch, Triangles};
use super::files::{GameFiles, texture_of};
use super::placement::snapped;
use super::stage::{Footer, Shown, Stage};

/// An app with no renderer, such as a test's, still plays.
pub(super) fn prepare(app: &mut App) {
    let world = app.world();
    if world.contains_resource::<Assets<Image>>()
        && world.contains_resource::<Assets<ColorMaterial>>()
    {
        app.init_resource::<Lettering>();
    }
}

/// What a stage has on the screen.
#[derive(Component, Default)]
pub(super) struct Painted {
    layers: Vec<Layer>,
    /// For each picture, the image of its dots.
    dots: Vec<Handle<Image>>,
}

/// One batch of triangles, on an entity of its own.
struct Layer {
    entity: Entity,
    mesh: Handle<Mesh>,
    material: Handle<ColorMaterial>,
}

#[derive(SystemParam)]
pub(super) struct Painter<'w, 's> {
    commands: Commands<'w, 's>,
    lettering: ResMut<'w, Lettering>,
    files: ResMut<'w, GameFiles>,
    images: ResMut<'w, Assets<Image>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<ColorMaterial>>,
}

type IsStale = Or<(Changed<Shown>, Changed<Stage>, Changed<Footer>)>;

pub(super) fn paint_stages(
    stale: Query<(), IsStale>,
    mut stages: Query<(Entity, &Stage, &Shown, Option<&Footer>, &mut Painted)>,
    If(mut painter): If<Painter>,
) {
    if stale.is_empty() && !painter.files.is_changed() {
        return;
    }
    // This may move the letters in their atlas, so every stage is painted again.
    painter.lettering.begin();
    let mut batches = Vec::new();
    for (_, stage, shown, footer, mut painted) in &mut stages {
        painted.dots.resize_with(shown.pictures.len(), || painter.images.reserve_handle());
        batches.push(painter.triangles_of(stage, shown, footer, &painted.dots).batches);
    }
    painter.lettering.end(&mut painter.images);
    for ((stage, .., mut painted), batches) in stages.iter_mut().zip(batches) {
        painter.show(batches, stage, &mut painted.layers);
    }
}

impl Painter<'_, '_> {
    fn triangles_of(
        &mut self,
        Stage { room, placements }: &Stage,
        shown: &Shown,
        footer: Option<&Footer>,
        dots: &[Handle<Image>],
    ) -> Triangles {
        let mut triangles = Triangles::default();
        for ((picture, placement), dots) in shown.pictures.iter().zip(placements).zip(dots) {
            let (canvas, area, density) = (&picture.canvas, placement.area(), room.density);
            let dots = canvas.dots.as_ref().map(|pixels| {
                let texture = texture_of([pixels.width, pixels.height], pixels.rgba.clone());
                let whole = Rect { min: Vec2::ZERO, max: texture.size_f32() };
                self.images.insert(dots, texture).expect("the handle is alive");
                (dots.clone(), whole)
            });
            triangles.clip =
                Rect { min: snapped(area.min, density), max: snapped(area.max, density) };
            let atlas = &self.lettering.atlas;
            let mut brush = Brush { placement, density, atlas, triangles: &mut triangles };
            for mark in canvas.visible_marks() {
                let image = match mark.shape {
                    Shape::Image => self.files.image(mark, &mut self.images),
                    Shape::Dots => dots.clone(),
                    _ => None,
                };
                brush.paint(mark, image);
            }
            self.lettering.on_the_canvas(picture, placement, &mut triangles);
            if let Some(footer) = footer {
                triangles.clip = placement.slot;
                self.lettering.around((picture, footer), (placement, room), &mut triangles);
            }
        }
        triangles
    }

    fn show(&mut self, batches: Vec<Batch>, stage: Entity, layers: &mut Vec<Layer>) {
        let count = batches.len();
        layers.retain(|layer| self.commands.get_entity(layer.entity).is_ok());
        for spare in layers.split_off(count.min(layers.len())) {
            self.commands.entity(spare.entity).despawn();
        }
        layers.resize_with(count, || {
            let (mesh, material) = (self.meshes.reserve_handle(), self.materials.reserve_handle());
            let drawn = (Mesh2d(mesh.clone()), MeshMaterial2d(material.clone()), NoFrustumCulling);
            Layer { entity: self.commands.spawn((drawn, ChildOf(stage))).id(), mesh, material }
        });
        for (place, (layer, batch)) in layers.iter().zip(batches).enumerate() {
            let size = self.images.get(&batch.texture).map_or(Vec2::ONE, Image::size_f32);
            // A material keeps the pixels that its texture had, so it is made again too.
            let material =
                ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..batch.texture.clone().into() };
            self.materials.insert(&layer.material, material).expect("the handle is alive");
            self.meshes.insert(&layer.mesh, batch.into_mesh(size)).expect("the handle is alive");
            let height = Transform::from_xyz(0.0, 0.0, place as f32 / count as f32);
            self.commands.entity(layer.entity).insert_if_neq(height);
        }
    }
}
