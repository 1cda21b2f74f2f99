//! An orchard that holds all that its ticks depend on: its time, its order and its dice.

use std::collections::BTreeSet;

use state_core::Dice;

const WIDTH: usize = 12;

#[derive(Clone, Debug)]
pub struct Orchard {
    basket: usize,
    apples: BTreeSet<usize>,
    picked: u32,
    ticks: u32,
    dice: Dice,
}

impl Orchard {
    pub fn new(seed: u64) -> Orchard {
        Orchard { basket: 5, apples: BTreeSet::new(), picked: 0, ticks: 0, dice: Dice::new(seed) }
    }

    /// `step` is -1, 0 or 1.
    pub fn tick(&mut self, step: isize) {
        self.ticks += 1;
        self.basket = self.basket.saturating_add_signed(step).min(WIDTH - 1);
        if self.apples.remove(&self.basket) {
            self.picked += 1;
        }
        if self.ticks.is_multiple_of(4) {
            self.apples.insert(self.dice.roll(WIDTH));
        }
        if self.ticks.is_multiple_of(10) {
            self.apples.pop_first();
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
