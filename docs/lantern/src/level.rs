//! The map, and the things on it.

use crate::state::{Kind, Thing};
use glam::{IVec2, Vec2, ivec2, vec2};
use state_core::Dice;
use std::{f32::consts::TAU, ops::Range, sync::LazyLock};

pub const TILE: f32 = 16.0;
const TILES: IVec2 = ivec2(200, 12);
pub const SIZE: Vec2 = vec2(TILES.x as f32 * TILE, TILES.y as f32 * TILE);
static ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("level.txt").lines().collect());

/// Past its edges the map repeats its outermost tiles, so a pit has no bottom.
pub fn letter(tile: IVec2) -> u8 {
    let tile = tile.clamp(IVec2::ZERO, TILES - 1);
    ROWS[tile.y as usize].as_bytes()[tile.x as usize]
}

pub fn is_solid(tile: IVec2) -> bool {
    matches!(letter(tile), b'#' | b'=') || !(0..TILES.x).contains(&tile.x)
}

/// The dice move each firefly away from its letter, and choose where each orbit begins.
pub fn things(mut dice: Dice) -> Vec<Thing> {
    let thing_on = |tile: IVec2| {
        let (kind, orbit, scatter) = match letter(tile) {
            b'*' => (Kind::Firefly, vec2(8.0, 4.0), 12.0),
            b'b' => (Kind::Beetle, vec2(26.0, 0.0), 0.0),
            b'v' => (Kind::Bat, vec2(26.0, 22.0), 0.0),
            b'^' => (Kind::Thorns, Vec2::ZERO, 0.0),
            b'L' => (Kind::Lamp, Vec2::ZERO, 0.0),
            b'B' => (Kind::Beacon, Vec2::ZERO, 0.0),
            _ => return None,
        };
        let angle = dice.fraction() * TAU;
        let home = (tile.as_vec2() + 0.5) * TILE + Vec2::from_angle(angle) * scatter;
        Some(Thing { kind, at: home, home, orbit, angle, used_at: None })
    };
    tiles(0..TILES.x).filter_map(thing_on).collect()
}

pub fn tiles(columns: Range<i32>) -> impl Iterator<Item = IVec2> {
    columns.flat_map(|x| (0..TILES.y).map(move |y| ivec2(x, y)))
}

/// `from_angle` gives the same bits on every machine, which `f32::sin` does not.
pub fn advance(thing: &mut Thing) {
    thing.angle = (thing.angle + 0.035) % TAU;
    thing.at = thing.home + Vec2::from_angle(thing.angle) * thing.orbit;
}
