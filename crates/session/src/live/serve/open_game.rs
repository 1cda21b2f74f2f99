//! The child's open game.

use super::pipes::{ParentPipe, announce, reply};
use crate::live::protocol::{Opened, Reply, SessionUpdate, Summary, ToChild};
use crate::{Activity, Event, Session};

pub(super) struct OpenGame {
    session: Session,
    /// How many of history's inputs the lab has, if what it has still holds.
    known: Option<usize>,
    looks_ahead: bool,
}

impl OpenGame {
    pub(super) fn new(session: Session, looks_ahead: bool) -> Self {
        Activity::announce_to(announce);
        Self { session, known: None, looks_ahead }
    }

    pub(super) fn play(mut self, losses: Vec<String>, asks: &ParentPipe) {
        let opened = Opened { period: self.session.period(), losses };
        reply(Reply::Opened(opened, self.update(Vec::new())));
        loop {
            let is_jumping = self.session.handover().is_jumping();
            match if is_jumping { asks.waiting() } else { Some(asks.wait()) } {
                Some(ask) => reply(self.answer(ask)),
                None => self.go_on_jumping(),
            }
        }
    }

    fn answer(&mut self, ask: ToChild) -> Reply {
        match ask {
            ToChild::Obey(order) => {
                let events = self.session.obey(order);
                Reply::Obeyed(self.update(events))
            }
            ToChild::Frame(look) => Reply::Frame(Box::new(self.session.frame(&look))),
            ToChild::Pictures(look) => Reply::Pictures(self.session.pictures(&look)),
            ToChild::Saved => Reply::Saved(self.session.saved()),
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
            reply(Reply::Landed(self.update(events)));
        }
    }

    fn update(&mut self, events: Vec<Event>) -> SessionUpdate {
        let is_rewritten = events.iter().any(|event| matches!(event, Event::SetAside(_)));
        let (revision, glides) = (self.session.revision(), self.session.glides());
        let handover = self.session.handover();
        let known = self.known.filter(|_| !is_rewritten);
        let history_tail = handover.history_tail(known);
        let setup = known.is_none().then(|| serde_json::json!(handover.setup()).to_string());
        self.known = Some(history_tail.known_after());
        let (position, is_jumping) = (handover.position(), handover.is_jumping());
        SessionUpdate {
            summary: Summary { position, revision, is_jumping, glides },
            events,
            history_tail,
            setup,
        }
    }
}
