//! Every push, and a snapshot now and then.

use rollback::{Court, Push};

const TICKS_BETWEEN_SNAPSHOTS: usize = 60;

pub struct History {
    pushes: Vec<[Push; 2]>,
    /// The courts at ticks 0, 60, 120 and so on, up to the present.
    snapshots: Vec<Court>,
}

impl History {
    pub fn new(start: Court) -> History {
        History { pushes: Vec::new(), snapshots: vec![start] }
    }

    pub fn record(&mut self, pushes: [Push; 2]) {
        self.pushes.push(pushes);
        let present = self.pushes.len();
        if present.is_multiple_of(TICKS_BETWEEN_SNAPSHOTS) {
            self.snapshots.push(self.court_at(present - 1).step(pushes));
        }
    }

    pub fn court_at(&self, tick: usize) -> Court {
        let nearest = tick / TICKS_BETWEEN_SNAPSHOTS;
        let mut court = self.snapshots[nearest];
        for &pushes in &self.pushes[nearest * TICKS_BETWEEN_SNAPSHOTS..tick] {
            court = court.step(pushes);
        }
        court
    }

    pub fn go_back(&mut self, tick: usize) {
        self.pushes.truncate(tick);
        self.snapshots.truncate(tick / TICKS_BETWEEN_SNAPSHOTS + 1);
    }
}
