//! The picture, from the back to the front. `art/sheet.py` says what is where on the sheet.

use crate::Lantern;
use crate::level::{self, TILE};
use crate::state::{Kind, Mode, State, Thing};
use glam::{IVec2, Vec2, vec2};
use lesson_kit::view::{Canvas, Colour, Mark, Moment, Point, palette::AMBER, point};
use std::f32::consts::TAU;

const SCREEN: Point = point(336.0, level::SIZE.y);
/// Each repeats after one screen and is two wide. The slower it passes, the farther it seems.
const LAYERS: [(&str, f32); 3] = [("sky.png", 0.0), ("ruins.png", 0.2), ("trees.png", 0.5)];

pub(crate) fn draw(&Moment { state, .. }: &Moment<Lantern>) -> Canvas {
    let mut canvas = Canvas::floor(point(level::SIZE.x, level::SIZE.y), 0.0);
    canvas.follow(point(state.hero.at.x + 2.0 * TILE, 0.0), SCREEN);
    let left = canvas.top_left.x;
    for (file, pace) in LAYERS {
        let at = point(left + SCREEN.x - left * pace % SCREEN.x, SCREEN.y / 2.0);
        canvas.add(Mark::image(file, at, point(2.0 * SCREEN.x, SCREEN.y)));
    }
    state.things.iter().for_each(|thing| draw_thing(&mut canvas, thing, state));
    let columns = (left / TILE) as i32 - 1..((left + SCREEN.x) / TILE) as i32 + 2;
    for tile in level::tiles(columns).filter(|&tile| level::is_solid(tile)) {
        let open = |side: IVec2| u32::from(!level::is_solid(tile + side));
        let edges = open(IVec2::NEG_Y) + 2 * open(IVec2::NEG_X) + 4 * open(IVec2::X);
        let row = if level::letter(tile) == b'=' { 8 } else { 9 + (tile.dot(tile) / 3 % 7) as u32 };
        canvas.add(sprite(row, edges, (tile.as_vec2() + 0.5) * TILE));
    }
    canvas.add(hero(state));
    if state.mode == Mode::Title {
        let bob = 2.0 * (state.ticks_in_mode as f32 / 30.0).sin();
        canvas.add(Mark::image("title.png", point(SCREEN.x / 2.0, SCREEN.y / 2.0 + bob), SCREEN));
    }
    canvas.add(sprite(7, state.lives, vec2(left + 28.0, 11.0)));
    canvas
}

fn draw_thing(canvas: &mut Canvas, thing: &Thing, state: &State) {
    let age = thing.used_at.map_or(0.0, |then| (state.time - then) as f32);
    let frame = (thing.angle * 24.0 / TAU) as u32 % 4;
    let mark = |at| sprite(thing.kind as u32, frame + 4 * u32::from(age > 0.0), at);
    if thing.kind == Kind::Beacon && age > 0.0 {
        let ray = [point(0.0, 0.0), point(400.0, -40.0), point(400.0, 40.0)];
        let ray = Mark::polygon(ray, point(thing.at.x, thing.at.y - 8.0), AMBER.with_alpha(0.14));
        (0..8).for_each(|n| canvas.add(ray.clone().turned(age / 150.0 + n as f32 * TAU / 8.0)));
    }
    canvas.add(match thing.kind {
        Kind::Firefly => mark(thing.at + (state.hero.at - thing.home) * (age / 20.0).min(1.0)),
        Kind::Beetle | Kind::Bat if age > 0.0 => tossed(thing.kind as u32, thing.at, age),
        _ => mark(thing.at).flipped(thing.orbit.x * thing.angle.sin() > 0.0),
    });
}

fn hero(&State { hero, mode, ticks_in_mode: ticks, .. }: &State) -> Mark {
    if matches!(mode, Mode::Fainted | Mode::Lost) {
        return tossed(6, hero.at, ticks as f32).tinted(Colour::rgb(255, 130, 130));
    }
    let frame = match hero.speed {
        speed if speed == Vec2::ZERO || mode == Mode::Won => ticks / 30 % 2,
        Vec2 { y: 0.0, .. } => 2 + ticks / 6 % 4,
        Vec2 { y, .. } => 6 + u64::from(y > 0.0),
    };
    sprite(6, frame as u32, hero.at).flipped(hero.faces_left)
}

/// Whoever is knocked out spins up, and then falls off the screen.
fn tossed(row: u32, from: Vec2, age: f32) -> Mark {
    sprite(row, 7, from + Vec2::Y * age * (0.12 * age - 3.0)).turned(age / 7.0)
}

fn sprite(row: u32, column: u32, Vec2 { x, y }: Vec2) -> Mark {
    Mark::image("sheet.png", point(x, y), point(48.0, 48.0)).part(48 * column, 48 * row, 48, 48)
}
