use std::collections::BTreeMap;

use lesson_kit::exercise::Proof;
use rollback::{Court, Push};

use super::{Calls, EXERCISE, boxed, check, solution, starter};

macro_rules! history {
    ($type:ty) => {
        |start| boxed(<$type>::new(start), <$type>::record, <$type>::court_at, <$type>::go_back)
    };
}

#[test]
fn the_check_is_sound() {
    crate::proving::count_bytes();
    Proof::new(&EXERCISE, check, history!(starter::History), history!(solution::History))
        .right(history!(InAMap<100, SOUND>))
        .right(history!(InAMap<25, SOUND>))
        .right(in_chapters)
        .breaks("first so many pushes", history!(InAMap<50, ASSUMES_THE_START>))
        .breaks("first so many pushes", history!(InAMap<50, SNAPS_EARLY>))
        .breaks("old future is gone", history!(InAMap<50, KEEPS_SNAPSHOTS>))
        .breaks("old future is gone", history!(InAMap<50, KEEPS_THE_PRESENT>))
        .breaks("100 steps", history!(InAMap<128, SOUND>))
        .breaks("100 steps", history!(InAMap<{ usize::MAX }, SOUND>))
        .breaks("20 bytes", history!(InAMap<1, SOUND>))
        .done();
}

const SOUND: u8 = 0;
const ASSUMES_THE_START: u8 = 1;
const SNAPS_EARLY: u8 = 2;
const KEEPS_SNAPSHOTS: u8 = 3;
const KEEPS_THE_PRESENT: u8 = 4;

struct InAMap<const EVERY: usize, const BUG: u8> {
    pushes: Vec<[Push; 2]>,
    snapshots: BTreeMap<usize, Court>,
    present: Court,
}

impl<const EVERY: usize, const BUG: u8> InAMap<EVERY, BUG> {
    fn new(start: Court) -> Self {
        let present = if BUG == ASSUMES_THE_START { Court::START } else { start };
        Self { pushes: Vec::new(), snapshots: [(0, present)].into(), present }
    }

    fn record(&mut self, pushes: [Push; 2]) {
        let before = self.present;
        self.present = before.step(pushes);
        self.pushes.push(pushes);
        if self.pushes.len().is_multiple_of(EVERY) {
            self.snapshots.entry(self.pushes.len()).or_insert(if BUG == SNAPS_EARLY {
                before
            } else {
                self.present
            });
        }
    }

    fn court_at(&self, tick: usize) -> Court {
        let (&from, &court) =
            self.snapshots.range(..=tick).next_back().expect("the start is there");
        self.pushes[from..tick].iter().fold(court, |court, &pushes| court.step(pushes))
    }

    fn go_back(&mut self, tick: usize) {
        self.present = if BUG == KEEPS_THE_PRESENT { self.present } else { self.court_at(tick) };
        self.pushes.truncate(tick);
        self.snapshots.retain(|&at, _| at <= tick || BUG == KEEPS_SNAPSHOTS);
    }
}

/// Each chapter has a court, and up to 100 pushes.
fn in_chapters(start: Court) -> Calls {
    type Chapters = Vec<(Court, Vec<[Push; 2]>)>;
    fn play(court: Court, pushes: &[[Push; 2]]) -> Court {
        pushes.iter().fold(court, |court, &pushes| court.step(pushes))
    }
    let record = |chapters: &mut Chapters, pushes| {
        let (court, all) = chapters.last_mut().expect("the start is there");
        all.push(pushes);
        let next = (all.len() == 100).then(|| (play(*court, all), Vec::new()));
        chapters.extend(next);
    };
    let go_back = |chapters: &mut Chapters, tick: usize| {
        chapters.truncate(tick / 100 + 1);
        chapters[tick / 100].1.truncate(tick % 100);
    };
    boxed(
        vec![(start, Vec::new())],
        record,
        |it, tick| play(it[tick / 100].0, &it[tick / 100].1[..tick % 100]),
        go_back,
    )
}
