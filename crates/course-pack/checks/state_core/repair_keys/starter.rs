//! Repair a program. It compiles, it looks reasonable, and it is wrong.
//!
//! A robot sweeps a row of dusty cells. Played slowly, it works. With quick keys, it passes over
//! dust and leaves it there. Watch that, in a window or in the terminal:
//!
//! ```text
//! cargo course lab sweeper --mistake starter
//! cargo course replay crates/course-pack/replays/sweeper.toml
//! ```
//!
//! Change the fields and the methods' bodies as you like, until all of this is true:
//!
//! - A key changes nothing that the picture shows. Only a tick does.
//! - No press is lost, however many are waiting. Presses are obeyed in order, one on each tick.
//! - The robot moves one cell for a press. At a wall it stays, and that uses the press and the tick.
//! - A tick cleans the cell that the robot is in when the tick ends, and no other. So if the robot
//!   moves on the very first tick, the cell where it started stays dusty.
//!
//! The row has from 1 to 200 cells. Keep the start, the picture, the `derive` and the four
//! signatures.
//!
//! Check it with `cargo course check state-core/repair-keys`.

use state_core::paddle::Side; // Side::Left or Side::Right

#[derive(Clone, Debug)]
pub struct Sweeper {
    column: usize,
    dusty: Vec<bool>,
}

impl Sweeper {
    pub fn new(width: usize) -> Sweeper {
        Sweeper { column: width / 2, dusty: vec![true; width] }
    }

    pub fn on_key(&mut self, key: Side) {
        match key {
            Side::Left if self.column > 0 => self.column -= 1,
            Side::Right if self.column + 1 < self.dusty.len() => self.column += 1,
            _ => {}
        }
    }

    pub fn on_tick(&mut self) {
        self.dusty[self.column] = false;
    }

    pub fn picture(&self) -> String {
        let mut row = String::new();
        for column in 0..self.dusty.len() {
            if column == self.column {
                row.push('R');
            } else if self.dusty[column] {
                row.push(':');
            } else {
                row.push('_');
            }
        }
        row
    }
}
