//! A robot that sweeps a row. A key only records a wish, and the tick moves the robot.

use std::collections::VecDeque;

use state_core::paddle::Side;

#[derive(Clone, Debug)]
pub struct Sweeper {
    column: usize,
    dusty: Vec<bool>,
    /// The presses that wait for a tick, oldest first.
    wishes: VecDeque<Side>,
}

impl Sweeper {
    pub fn new(width: usize) -> Sweeper {
        Sweeper { column: width / 2, dusty: vec![true; width], wishes: VecDeque::new() }
    }

    pub fn on_key(&mut self, key: Side) {
        self.wishes.push_back(key);
    }

    pub fn on_tick(&mut self) {
        // The tick asks about walls, since the robot may move before this wish has its turn.
        match self.wishes.pop_front() {
            Some(Side::Left) if self.column > 0 => self.column -= 1,
            Some(Side::Right) if self.column + 1 < self.dusty.len() => self.column += 1,
            _ => {}
        }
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
