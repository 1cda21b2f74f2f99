//! A machine that keeps the last confirmed court, and plays on from it. It is one design of many.

use rollback::{AnyPeer, Court, Message, Peer, Push};

pub fn new_peer(player: usize) -> Box<dyn AnyPeer> {
    Box::new(Machine {
        player,
        own: Vec::new(),
        theirs: Vec::new(),
        delivered: 0,
        sure: Court::START,
    })
}

#[derive(Clone, Debug)]
struct Machine {
    player: usize,
    own: Vec<Push>,
    /// From the start, as far as they have arrived.
    theirs: Vec<Push>,
    /// How many of our pushes the other machine has.
    delivered: usize,
    /// The court after the ticks in `theirs`.
    sure: Court,
}

impl Machine {
    fn pushes(&self, tick: usize, theirs: Push) -> [Push; 2] {
        let mut pushes = [theirs; 2];
        pushes[self.player] = self.own[tick];
        pushes
    }
}

impl Peer for Machine {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        self.own.push(own);
        for message in mail {
            self.delivered = self.delivered.max(message.heard);
            for (tick, push) in (message.first_tick..).zip(message.pushes) {
                if tick == self.theirs.len() {
                    self.sure = self.sure.step(self.pushes(tick, push));
                    self.theirs.push(push);
                }
            }
        }
        let pushes = self.own[self.delivered..].to_vec();
        Message { first_tick: self.delivered, pushes, heard: self.theirs.len() }
    }

    fn court(&self) -> Court {
        let guess = self.theirs.last().copied().unwrap_or(Push::Stay);
        let mut court = self.sure;
        for tick in self.theirs.len()..self.own.len() {
            court = court.step(self.pushes(tick, guess));
        }
        court
    }
}
