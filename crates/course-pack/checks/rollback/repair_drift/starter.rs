//! Repair a game whose replays drift. Played once, in real time, it looks right.
//!
//! A basket moves under a row of 12 trees. A tick stands for 100 ms, and does these things in order:
//!
//! 1. The basket moves by `step`, within the row. It picks the apple in its cell, if there is one.
//! 2. Every 400 ms an apple falls, the first on tick 4. Its cell is the next `roll(12)` of dice that
//!    began as `Dice::new(seed)`. A cell holds one apple at most.
//! 3. On every 10th tick, a crow takes the leftmost apple, if there is one.
//!
//! Make the picture depend only on the seed and the steps. That must hold however quickly the ticks
//! come, with several games at once, and for a clone, which is how a snapshot is made.
//!
//! Keep the start, the picture, the `derive` and the three signatures.
//!
//! Check it with `cargo course check rollback/repair-drift`.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use state_core::Dice;

const WIDTH: usize = 12;

static DICE: Mutex<Option<Dice>> = Mutex::new(None);

fn roll(sides: usize) -> usize {
    DICE.lock().expect("no roll panics").as_mut().map_or(0, |dice| dice.roll(sides))
}

#[derive(Clone, Debug)]
pub struct Orchard {
    basket: usize,
    apples: HashSet<usize>,
    picked: u32,
    ticks: u32,
    last_fall: Instant,
}

impl Orchard {
    pub fn new(seed: u64) -> Orchard {
        *DICE.lock().expect("no roll panics") = Some(Dice::new(seed));
        Orchard {
            basket: 5,
            apples: HashSet::new(),
            picked: 0,
            ticks: 0,
            last_fall: Instant::now(),
        }
    }

    /// `step` is -1, 0 or 1.
    pub fn tick(&mut self, step: isize) {
        self.ticks += 1;
        self.basket = self.basket.saturating_add_signed(step).min(WIDTH - 1);
        if self.apples.remove(&self.basket) {
            self.picked += 1;
        }
        if self.last_fall.elapsed() >= Duration::from_millis(400) {
            self.last_fall = Instant::now();
            self.apples.insert(roll(WIDTH));
        }
        if self.ticks.is_multiple_of(10)
            && let Some(&first) = self.apples.iter().next()
        {
            self.apples.remove(&first);
        }
    }

    pub fn picture(&self) -> String {
        let mut row = String::new();
        for cell in 0..WIDTH {
            row.push(match (cell == self.basket, self.apples.contains(&cell)) {
                (true, true) => '@',
                (true, false) => 'U',
                (false, true) => 'o',
                (false, false) => '.',
            });
        }
        format!("{row} {}", self.picked)
    }
}
