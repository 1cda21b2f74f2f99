//! Stands in for the lab: it gives orders, and looks once a frame.

use std::thread;
use std::time::{Duration, Instant};

use lesson_kit::view::Keycap;
use session::live::{Change, News, Remote};
use session::{Event, Frame, Look, Opening, Order, Place, Playable, Run};
use state_core::Direction;

use crate::counter::program;

pub(crate) const UP: Keycap = Keycap::Arrow(Direction::Up);
pub(crate) const DOWN: Keycap = Keycap::Arrow(Direction::Down);

pub(crate) struct Lab {
    pub(crate) remote: Remote,
    pub(crate) look: Look,
    pub(crate) frame: Frame,
    /// The text of each game that was set aside.
    pub(crate) shelf: Vec<String>,
}

pub(crate) fn file(game: &str, script: &str) -> Opening {
    Opening::file("", format!("format = 1\ngame = '{game}'\nscript = '{script}'"))
}

impl Lab {
    pub(crate) fn at(edit: &'static str, script: &str, tick: u32) -> Self {
        Self::open(edit, &file("simulation", script).at(Place::Tick(tick)))
    }

    pub(crate) fn open(edit: &'static str, opening: &Opening) -> Self {
        Self::around(Remote::open(&program(edit), opening, || {}).expect("it should open"))
    }

    pub(crate) fn around(remote: Remote) -> Self {
        let mut lab =
            Self { remote, look: Look::default(), frame: Frame::default(), shelf: Vec::new() };
        lab.settle();
        lab
    }

    pub(crate) fn save(&mut self, edit: &'static str) -> &mut Self {
        self.remote.swap(&program(edit));
        self.settle()
    }

    pub(crate) fn orders(&mut self, orders: &[Order]) -> &mut Self {
        for &order in orders {
            let events = self.remote.obey(order);
            self.note(events);
            self.settle();
        }
        self
    }

    pub(crate) fn tap(&mut self, key: Keycap) -> &mut Self {
        self.orders(&[Order::Press(key), Order::Release(key)])
    }

    /// Frames, until the child has done all that it was asked.
    fn settle(&mut self) -> &mut Self {
        self.frames_until(|remote| !remote.is_busy())
    }

    fn frames_until(&mut self, is_done: impl Fn(&Remote) -> bool) -> &mut Self {
        let started = Instant::now();
        loop {
            let events = self.remote.catch_up();
            self.note(events);
            self.frame = self.remote.frame(&self.look);
            if is_done(&self.remote) {
                return self;
            }
            assert!(started.elapsed() < Duration::from_secs(120), "{:?}", self.remote.news());
            thread::sleep(Duration::from_millis(5));
        }
    }

    fn note(&mut self, events: Vec<Event>) {
        for event in events {
            if let Event::SetAside(game) = event {
                self.shelf.push(game.text);
            }
        }
    }

    /// The tick on show, the end of history, and the count.
    pub(crate) fn shown(&self) -> (u32, u32, &str) {
        (self.frame.report.tick, self.frame.report.end, &self.frame.pictures[0].canvas.text)
    }

    pub(crate) fn run(&self) -> Run {
        self.frame.report.run
    }

    pub(crate) fn news(&self) -> News {
        self.remote.news()
    }

    pub(crate) fn trouble(&self) -> String {
        self.news().trouble.map(|it| it.to_string()).unwrap_or_default()
    }

    pub(crate) fn change(&mut self) -> Change {
        self.frames_until(|remote| {
            !matches!(remote.news().change, None | Some(Change::NotKnownYet))
        });
        self.news().change.expect("it is known now")
    }
}
