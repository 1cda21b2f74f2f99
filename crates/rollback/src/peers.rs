//! Three ways to live with a push that has not arrived. They differ only in what they show.

use crate::{Court, Link, Message, Peer, Push};

/// Plays a tick only when it has both pushes. It is never wrong, and even its own key is late.
#[derive(Clone, Debug)]
pub struct Waiting {
    link: Link,
    court: Court,
}

/// Plays each tick at once, with a guess, and never corrects it.
#[derive(Clone, Debug)]
pub struct Guessing {
    link: Link,
    court: Court,
}

/// Waits in secret, and shows what follows from there if its guesses are right.
#[derive(Clone, Debug)]
pub struct Rollback {
    sure: Waiting,
    shown: Court,
}

impl Waiting {
    /// The machine of player 0 or 1.
    pub fn new(player: usize) -> Self {
        Self { link: Link::new(player), court: Court::START }
    }
}

impl Peer for Waiting {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        let played = self.link.confirmed();
        let message = self.link.exchange(own, mail);
        for tick in played..self.link.confirmed() {
            self.court = self.court.step(self.link.pushes(tick));
        }
        message
    }

    fn court(&self) -> Court {
        self.court
    }
}

impl Guessing {
    /// The machine of player 0 or 1.
    pub fn new(player: usize) -> Self {
        Self { link: Link::new(player), court: Court::START }
    }
}

impl Peer for Guessing {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        let message = self.link.exchange(own, mail);
        self.court = self.court.step(self.link.pushes(self.link.ticks() - 1));
        message
    }

    fn court(&self) -> Court {
        self.court
    }
}

impl Rollback {
    /// The machine of player 0 or 1.
    pub fn new(player: usize) -> Self {
        Self { sure: Waiting::new(player), shown: Court::START }
    }
}

impl Peer for Rollback {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        let message = self.sure.tick(own, mail);
        let Waiting { link, court } = &self.sure;
        self.shown = *court; // go back
        for tick in link.confirmed()..link.ticks() {
            self.shown = self.shown.step(link.pushes(tick));
        }
        message
    }

    fn court(&self) -> Court {
        self.shown
    }
}
