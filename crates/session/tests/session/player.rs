//! Short ways to open a game and play it.

use lesson_kit::view::{Keycap, Point, centre};
use lesson_kit::{Lesson, Replay};
use session::{Event, Frame, Look, Order, Place, Run, Session};
use state_core::{Cell, Direction};

pub(crate) const UP: Keycap = Keycap::Arrow(Direction::Up);
pub(crate) const LEFT: Keycap = Keycap::Arrow(Direction::Left);
pub(crate) const RIGHT: Keycap = Keycap::Arrow(Direction::Right);

/// `more` is further lines of the file.
pub(crate) fn replay<G: Lesson>(script: &str, more: &str) -> Replay<G> {
    format!("format = 1\ngame = '{}'\nscript = '{script}'\n{more}", G::NAME).parse().unwrap()
}

pub(crate) fn open<G: Lesson>(script: &str, place: Place) -> Session {
    Session::new(replay::<G>(script, ""), place)
}

pub(crate) fn new<G: Lesson>() -> Session {
    open::<G>("", Place::Start)
}

pub(crate) fn at(column: i32, row: i32) -> Point {
    centre(Cell::new(column, row))
}

pub(crate) trait Player {
    fn orders(&mut self, orders: &[Order]) -> &mut Self;
    fn shown(&self) -> Frame;
    fn script<G: Lesson>(&self) -> String;

    fn tap(&mut self, keys: &[Keycap]) -> &mut Self {
        keys.iter().fold(self, |it, &key| it.orders(&[Order::Press(key), Order::Release(key)]))
    }

    fn ticks(&mut self, count: usize) -> &mut Self {
        self.orders(&vec![Order::Tick; count])
    }

    fn clock(&self) -> (u32, Run) {
        let report = self.shown().report;
        (report.tick, report.run)
    }
}

impl Player for Session {
    fn orders(&mut self, orders: &[Order]) -> &mut Self {
        orders.iter().for_each(|&order| drop(self.obey(order)));
        self
    }

    fn shown(&self) -> Frame {
        self.frame(&Look::default())
    }

    fn script<G: Lesson>(&self) -> String {
        self.timeline::<G>().unwrap().replay().script.words::<G>().join(" ")
    }
}

/// How long each game is that these events set aside.
pub(crate) fn set_aside(events: Vec<Event>) -> Vec<u32> {
    let ticks = |event| if let Event::SetAside(game) = event { Some(game.ticks) } else { None };
    events.into_iter().filter_map(ticks).collect()
}
