//! Keeps one child entity for each mark and letter of a stage. They remember nothing of the game.

use bevy::prelude::*;
use lesson_kit::view::{Mark, Shape};

use super::lettering::Lettering;
use super::placement::{Placement, snapped, vector};
use super::stage::{Footer, Shown, Stage};
use super::stamps::{Stamps, image_of};

/// An entity that shows one mark or letter.
#[derive(Component)]
pub(crate) struct StageSprite;

/// What a stage has on the screen.
#[derive(Component, Default)]
pub(super) struct Drawn {
    sprites: Vec<Entity>,
    /// For each picture, the image of its dots.
    dots: Vec<Handle<Image>>,
}

type IsStale = Or<(Changed<Shown>, Changed<Stage>, Changed<Footer>)>;

pub(super) fn match_sprites(
    mut commands: Commands,
    stale: Query<(), IsStale>,
    mut stages: Query<(Entity, &Stage, &Shown, Option<&Footer>, &mut Drawn)>,
    mut sprites: Query<(&mut Sprite, &mut Transform), With<StageSprite>>,
    (stamps, mut lettering, mut images): (Res<Stamps>, ResMut<Lettering>, ResMut<Assets<Image>>),
) {
    if stale.is_empty() {
        return;
    }
    // This may move the letters in their atlas, so every stage is drawn again.
    lettering.begin();
    for (entity, stage, shown, footer, mut drawn) in &mut stages {
        drawn.dots.resize_with(shown.pictures.len(), || images.reserve_handle());
        let mut wanted = Vec::new();
        for ((picture, placement), dots) in
            shown.pictures.iter().zip(&stage.placements).zip(&drawn.dots)
        {
            if let Some(pixels) = &picture.canvas.dots {
                images.insert(dots, image_of(pixels)).expect("the handle is alive");
            }
            wanted.extend(picture.canvas.marks.iter().filter_map(|mark| {
                let (middle, size) = place_of(mark, placement, stage.room.density)?;
                Some((stamps.sprite_for(mark, size, dots), middle, mark.angle))
            }));
            let mut letters = lettering.on_the_canvas(picture, placement);
            if let Some(footer) = footer {
                letters.extend(lettering.around(picture, footer, placement, stage.room.above));
            }
            wanted.extend(letters.into_iter().map(|(sprite, middle)| (sprite, middle, 0.0)));
        }
        drawn.show(wanted, entity, &mut sprites, &mut commands);
    }
    lettering.end(&mut images);
}

impl Drawn {
    /// Each is a sprite, its middle and its angle. A later one lies over an earlier one.
    fn show(
        &mut self,
        wanted: Vec<(Sprite, Vec2, f32)>,
        stage: Entity,
        sprites: &mut Query<(&mut Sprite, &mut Transform), With<StageSprite>>,
        commands: &mut Commands,
    ) {
        let count = wanted.len();
        self.sprites.retain(|&entity| sprites.contains(entity));
        for spare in self.sprites.split_off(count.min(self.sprites.len())) {
            commands.entity(spare).despawn();
        }
        for (place, (sprite, middle, angle)) in wanted.into_iter().enumerate() {
            let transform = Transform::from_translation(middle.extend(place as f32 / count as f32))
                .with_rotation(Quat::from_rotation_z(-angle));
            if let Some(Ok((mut old, mut old_transform))) =
                self.sprites.get(place).map(|&entity| sprites.get_mut(entity))
            {
                *old = sprite;
                old_transform.set_if_neq(transform);
            } else {
                let new = commands.spawn((StageSprite, sprite, transform, ChildOf(stage)));
                self.sprites.push(new.id());
            }
        }
    }
}

/// A mark's middle and size, unless a wrong rule has sent it far from the canvas.
fn place_of(mark: &Mark, placement: &Placement, density: f32) -> Option<(Vec2, Vec2)> {
    let (middle, size) = (placement.to_world(mark.centre), vector(mark.size) * placement.scale());
    if !(placement.slot.contains(middle) && size.is_finite()) {
        return None;
    }
    if mark.shape != Shape::Block {
        return Some((middle, size));
    }
    let corner = snapped(middle - size / 2.0, density);
    let size = (snapped(middle + size / 2.0, density) - corner).max(Vec2::splat(1.0 / density));
    Some((corner + size / 2.0, size))
}
