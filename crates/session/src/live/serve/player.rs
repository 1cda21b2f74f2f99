//! The child's open game.

use crate::{Doing, Event, Session};

use super::line::{Asks, announce, reply};
use crate::live::protocol::{Ask, Moved, Opened, Pulse, Reply};

pub(super) struct Player {
    session: Session,
    /// How many of history's inputs the lab has, if what it has still holds.
    known: Option<usize>,
    looks_ahead: bool,
}

impl Player {
    pub(super) fn new(session: Session, looks_ahead: bool) -> Self {
        Doing::announce_to(announce);
        Self { session, known: None, looks_ahead }
    }

    pub(super) fn play(mut self, losses: Vec<String>, asks: &Asks) {
        let setup = serde_json::json!(self.session.handover().setup()).to_string();
        let opened = Opened { period: self.session.period(), setup, losses };
        reply(Reply::Opened(opened, self.moved(Vec::new())));
        loop {
            let is_jumping = self.session.handover().is_jumping();
            match if is_jumping { asks.waiting() } else { Some(asks.wait()) } {
                Some(ask) => reply(self.answer(ask)),
                None => self.go_on_jumping(),
            }
        }
    }

    fn answer(&mut self, ask: Ask) -> Reply {
        match ask {
            Ask::Obey(order) => {
                let events = self.session.obey(order);
                Reply::Obeyed(self.moved(events))
            }
            Ask::Frame(look) => Reply::Frame(Box::new(self.session.frame(&look))),
            Ask::Pictures(look) => Reply::Pictures(self.session.pictures(&look)),
            Ask::Saved => Reply::Saved(self.session.saved()),
            _ => Reply::Refused("a game is open already".to_owned()),
        }
    }

    fn go_on_jumping(&mut self) {
        let events = self.session.catch_up();
        let has_landed = !self.session.handover().is_jumping();
        if has_landed && std::mem::take(&mut self.looks_ahead) {
            self.session.handover().look_ahead();
        }
        if has_landed || !events.is_empty() {
            reply(Reply::Landed(self.moved(events)));
        }
    }

    fn moved(&mut self, events: Vec<Event>) -> Moved {
        let is_rewritten = events.iter().any(|event| matches!(event, Event::SetAside(_)));
        let (revision, glides) = (self.session.revision(), self.session.glides());
        let handover = self.session.handover();
        let sequel = handover.sequel(self.known.filter(|_| !is_rewritten));
        self.known = Some(sequel.known_after());
        let (position, is_jumping) = (handover.position(), handover.is_jumping());
        Moved { pulse: Pulse { position, revision, is_jumping, glides }, events, sequel }
    }
}
