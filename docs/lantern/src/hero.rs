//! How the hero runs and jumps. Lengths are in pixels, and times in ticks.

use crate::level::{self, TILE};
use crate::state::{Hero, Key};
use glam::{Vec2, vec2};
use state_core::Held;

const HALF_SIZE: Vec2 = vec2(4.0, 8.0);
/// Less than half a tile, so that a tick never passes through one.
pub const TOP_SPEED: Vec2 = vec2(1.7, 5.5);
pub const JUMP_SPEED: f32 = 5.2;
const ACCELERATION: f32 = 0.2;
/// A jump still works if it is pressed this long after a ledge, or before a landing.
const GRACE: u8 = 6;

/// The hero one tick later.
pub fn moved(mut hero: Hero, keys: &mut Held<Key>) -> Hero {
    let run = f32::from(keys.is_active(Key::Right)) - f32::from(keys.is_active(Key::Left));
    hero.speed.x += (run * TOP_SPEED.x - hero.speed.x).clamp(-ACCELERATION, ACCELERATION);
    hero.faces_left = if run == 0.0 { hero.faces_left } else { run < 0.0 };
    // Letting go on the way up makes a lower jump.
    let gravity = if hero.speed.y < 0.0 && !keys.is_active(Key::Jump) { 0.6 } else { 0.25 };
    hero.speed.y = (hero.speed.y + gravity).min(TOP_SPEED.y);
    hero.urge = if keys.was_pressed(Key::Jump) { GRACE } else { hero.urge.saturating_sub(1) };
    if hero.urge > 0 && hero.footing > 0 {
        (hero.speed.y, hero.urge, hero.footing) = (-JUMP_SPEED, 0, 0);
    }
    // One axis at a time, so that the hero slides along a wall.
    for axis in 0..2 {
        hero.at[axis] += hero.speed[axis];
        if is_in_rock(hero.at) {
            let front = HALF_SIZE[axis].copysign(hero.speed[axis]);
            hero.at[axis] = ((hero.at[axis] + front) / TILE).round() * TILE - front;
            hero.speed[axis] = 0.0;
        }
    }
    let stands = hero.speed.y == 0.0 && is_in_rock(hero.at + Vec2::Y);
    Hero { footing: if stands { GRACE } else { hero.footing.saturating_sub(1) }, ..hero }
}

/// Whether a hero at this place overlaps a solid tile. Touching one does not count.
pub fn is_in_rock(at: Vec2) -> bool {
    let Vec2 { x, y } = HALF_SIZE - 0.01;
    let corners = [vec2(-x, -y), vec2(x, -y), vec2(-x, y), vec2(x, y)];
    corners.iter().any(|corner| level::is_solid(((at + corner) / TILE).floor().as_ivec2()))
}
