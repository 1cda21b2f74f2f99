//! Two wrong machines that are easy to write. Both work on a perfect network.

use lesson_kit::Mistake;

use crate::peers::Rollback;
use crate::{Court, Duel, Message, Peer, Push};

pub(super) fn all() -> Vec<Mistake<Duel>> {
    vec![
        Mistake {
            name: "sent-only-once",
            does: "Sends each push once, so after one lost message no later tick is confirmed.",
            tempting: "Between two programs on one machine, no message is ever lost.",
            swap: |game| Duel {
                rollback: |player| Box::new(SendsOnce(Rollback::new(player))),
                ..game
            },
        },
        Mistake {
            name: "no-tick-numbers",
            does: "Takes the newest push of each message for that of the next tick, so a late message is out of place.",
            tempting: "Messages are sent in order, one on each tick.",
            swap: |game| Duel {
                rollback: |player| Box::new(Counts(Rollback::new(player), 0)),
                ..game
            },
        },
    ]
}

#[derive(Clone, Debug)]
struct SendsOnce(Rollback);

impl Peer for SendsOnce {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        let whole = self.0.tick(own, mail);
        Message {
            first_tick: whole.first_tick + whole.pushes.len() - 1,
            pushes: vec![own],
            ..whole
        }
    }

    fn court(&self) -> Court {
        self.0.court()
    }
}

/// With how many messages have arrived.
#[derive(Clone, Debug)]
struct Counts(Rollback, usize);

impl Peer for Counts {
    fn tick(&mut self, own: Push, mut mail: Vec<Message>) -> Message {
        for message in &mut mail {
            message.pushes.drain(..message.pushes.len() - 1);
            (message.first_tick, self.1) = (self.1, self.1 + 1);
        }
        self.0.tick(own, mail)
    }

    fn court(&self) -> Court {
        self.0.court()
    }
}
