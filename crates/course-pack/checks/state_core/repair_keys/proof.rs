use std::collections::VecDeque;

use lesson_kit::exercise::Proof;
use lesson_kit::{BlackBox, Boxed};
use state_core::paddle::Side;

use super::{EXERCISE, Row, check, planted, solution, starter};

macro_rules! sweeper {
    ($type:ty) => {
        |game: Boxed<Row>| {
            game.played_by(|row| {
                let sweeper = <$type>::new(row.width);
                BlackBox::of_value(sweeper, <$type>::on_key, <$type>::on_tick, <$type>::picture)
            })
        }
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, sweeper!(starter::Sweeper), sweeper!(solution::Sweeper))
        .right(sweeper!(Logged))
        .right(sweeper!(Route<SOUND>))
        .breaks("changes nothing until the next tick", planted()[0].swap)
        .breaks("and no other", sweeper!(Route<CLEANS_BEFORE_MOVING>))
        .breaks("and no other", sweeper!(Route<CLEANS_BOTH_CELLS>))
        .breaks("and no other", sweeper!(Route<CLEANS_THE_NEXT_CELL_TOO>))
        .breaks("and no other", sweeper!(Route<STARTS_ON_A_CLEAN_CELL>))
        .breaks("reach each end", sweeper!(Route<STOPS_SHORT>))
        .breaks("only once", sweeper!(Route<NEVER_SPENDS>))
        .breaks("one on each tick", sweeper!(Route<KEEPS_THE_LATEST>))
        .breaks("one on each tick", sweeper!(Route<SPENDS_ALL_AT_ONCE>))
        .breaks("in order", sweeper!(Route<NEWEST_FIRST>))
        .breaks("towards a wall", sweeper!(Route<DROPS_AT_A_WALL>))
        .breaks("However many presses", sweeper!(Route<HOLDS_EIGHT>))
        .showing("right tick*9\n")
        .breaks("However many presses", sweeper!(Route<HOLDS_255>))
        .showing(" left\n              right ")
        .breaks("from 1 to 200 cells", sweeper!(Route<HAS_128_CELLS>))
        .showing("too large to show")
        .breaks("However many presses", sweeper!(Route<HOLDS_1024>))
        .breaks("towards a wall", sweeper!(Route<DROPS_AT_A_WALL_WHEN_IDLE>))
        .done();
}

fn row(width: usize, robot: usize, is_clean: impl Fn(usize) -> bool) -> String {
    let sign = |it| {
        if it == robot {
            'R'
        } else if is_clean(it) {
            '_'
        } else {
            ':'
        }
    };
    (0..width).map(sign).collect()
}

fn stepped(column: usize, key: Side, width: usize) -> usize {
    if key == Side::Left { column.saturating_sub(1) } else { (column + 1).min(width - 1) }
}

/// It keeps every key for good, and every column that a tick has ended in.
#[derive(Clone, Debug)]
struct Logged {
    width: usize,
    keys: Vec<Side>,
    obeyed: usize,
    path: Vec<usize>,
}

impl Logged {
    fn new(width: usize) -> Self {
        Self { width, keys: Vec::new(), obeyed: 0, path: Vec::new() }
    }

    fn column(&self) -> usize {
        self.path.last().copied().unwrap_or(self.width / 2)
    }

    fn on_key(&mut self, key: Side) {
        self.keys.push(key);
    }

    fn on_tick(&mut self) {
        let (key, column) = (self.keys.get(self.obeyed).copied(), self.column());
        self.obeyed += usize::from(key.is_some());
        self.path.push(key.map_or(column, |key| stepped(column, key, self.width)));
    }

    fn picture(&self) -> String {
        row(self.width, self.column(), |it| self.path.contains(&it)) + "\n"
    }
}

const SOUND: u8 = 0;
const CLEANS_BEFORE_MOVING: u8 = 1;
const NEVER_SPENDS: u8 = 2;
const KEEPS_THE_LATEST: u8 = 3;
const SPENDS_ALL_AT_ONCE: u8 = 4;
const NEWEST_FIRST: u8 = 5;
const DROPS_AT_A_WALL: u8 = 6;
const HOLDS_EIGHT: u8 = 7;
const HOLDS_255: u8 = 8;
const CLEANS_BOTH_CELLS: u8 = 9;
const CLEANS_THE_NEXT_CELL_TOO: u8 = 10;
const STARTS_ON_A_CLEAN_CELL: u8 = 11;
const STOPS_SHORT: u8 = 12;
const HAS_128_CELLS: u8 = 13;
const HOLDS_1024: u8 = 14;
const DROPS_AT_A_WALL_WHEN_IDLE: u8 = 15;

/// Its wishes are the columns that it will visit.
#[derive(Clone, Debug)]
struct Route<const BUG: u8> {
    column: usize,
    clean: Vec<bool>,
    route: VecDeque<usize>,
    last_key: Option<Side>,
}

impl<const BUG: u8> Route<BUG> {
    fn new(width: usize) -> Self {
        Self {
            column: width / 2,
            clean: (0..width).map(|it| BUG == STARTS_ON_A_CLEAN_CELL && it == width / 2).collect(),
            route: VecDeque::new(),
            last_key: None,
        }
    }

    fn on_key(&mut self, key: Side) {
        if BUG == KEEPS_THE_LATEST {
            self.route.clear();
        }
        let from = self.route.back().copied().unwrap_or(self.column);
        let to = stepped(from, key, self.clean.len() - usize::from(BUG == STOPS_SHORT));
        let is_dropped = match BUG {
            DROPS_AT_A_WALL => from == to,
            HOLDS_EIGHT => self.route.len() == 8,
            HOLDS_255 => self.route.len() == 255,
            HOLDS_1024 => self.route.len() == 1024,
            DROPS_AT_A_WALL_WHEN_IDLE => from == to && self.route.is_empty(),
            _ => false,
        };
        self.route.extend(Some(to).filter(|_| !is_dropped));
        self.last_key = Some(key);
    }

    fn on_tick(&mut self) {
        let before = self.column;
        let next = match (BUG, self.last_key) {
            (NEVER_SPENDS, Some(key)) => Some(stepped(before, key, self.clean.len())),
            (SPENDS_ALL_AT_ONCE, _) => self.route.drain(..).next_back(),
            (NEWEST_FIRST, Some(key)) if self.route.len() > 1 => {
                self.route.pop_front().map(|_| stepped(before, key, self.clean.len()))
            }
            _ => self.route.pop_front(),
        };
        self.column = next.unwrap_or(before);
        let cleaned = match BUG {
            CLEANS_BEFORE_MOVING => vec![before],
            CLEANS_BOTH_CELLS => vec![before, self.column],
            CLEANS_THE_NEXT_CELL_TOO => vec![self.column, self.column + 1],
            HAS_128_CELLS => vec![self.column % 128],
            _ => vec![self.column],
        };
        cleaned.into_iter().for_each(|column| self.clean[column] = true);
    }

    fn picture(&self) -> String {
        row(self.clean.len(), self.column, |it| self.clean[it])
    }
}
