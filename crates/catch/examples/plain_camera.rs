//! A key that is held lasts. A press happens once.
//!
//! `cargo run -p catch --example plain_camera`

use std::collections::HashSet;

#[derive(Clone, Copy, Debug)]
struct World {
    zoom: i32,
    photos: i32,
}

#[derive(Default)]
struct Wishes {
    held: HashSet<char>,
    presses: Vec<char>,
}

fn on_press(wishes: &mut Wishes, key: char) {
    wishes.held.insert(key);
    wishes.presses.push(key);
}

fn on_release(wishes: &mut Wishes, key: char) {
    wishes.held.remove(&key);
}

fn tick(world: World, wishes: &mut Wishes) -> World {
    // Sum up: one yes or no for each question.
    let shoots = wishes.presses.contains(&'s');
    let zooms = wishes.held.contains(&'z') || wishes.presses.contains(&'z');
    wishes.presses.clear(); // `held` stays

    // Choose one thing to do.
    if shoots {
        World { photos: world.photos + 1, ..world }
    } else if zooms {
        World { zoom: world.zoom + 1, ..world }
    } else {
        world
    }
}

fn main() {
    let mut world = World { zoom: 1, photos: 0 };
    let mut wishes = Wishes::default();
    on_press(&mut wishes, 'z');
    on_press(&mut wishes, 's');
    for number in 1..=4 {
        if number == 4 {
            on_release(&mut wishes, 'z');
        }
        world = tick(world, &mut wishes);
        println!("tick {number}: {world:?}");
    }
}
