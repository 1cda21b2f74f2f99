use crate::{Message, Push};

/// Gets every push to the other machine, over a network that delays, reorders, repeats and loses.
#[derive(Clone, Debug)]
pub struct Link {
    /// 0 for the left player, and 1 for the right one.
    player: usize,
    own: Vec<Push>,
    /// The other player's pushes from the start, as far as they have arrived with no gap.
    theirs: Vec<Push>,
    /// How many of our pushes the other machine is known to have.
    delivered: usize,
}

impl Link {
    /// Before the first tick.
    pub fn new(player: usize) -> Link {
        Link { player, own: Vec::new(), theirs: Vec::new(), delivered: 0 }
    }

    /// Notes this tick's push and the mail. Returns every push that may not have arrived yet.
    pub fn exchange(&mut self, own: Push, mail: Vec<Message>) -> Message {
        self.own.push(own);
        for message in mail {
            // An old message, or a copy, has nothing past what is known.
            if let Some(known) = self.theirs.len().checked_sub(message.first_tick) {
                self.theirs.extend(message.pushes.into_iter().skip(known));
            }
            self.delivered = self.delivered.max(message.heard);
        }
        let pushes = self.own[self.delivered..].to_vec();
        Message { first_tick: self.delivered, pushes, heard: self.theirs.len() }
    }

    /// How many ticks have passed on this machine.
    pub fn ticks(&self) -> usize {
        self.own.len()
    }

    /// For how many of them both pushes are known.
    pub fn confirmed(&self) -> usize {
        self.theirs.len().min(self.own.len())
    }

    /// Both pushes of a tick. If the other player's has not arrived, the guess is their latest one.
    pub fn pushes(&self, tick: usize) -> [Push; 2] {
        let theirs = self.theirs.get(tick).or(self.theirs.last());
        let mut pushes = [theirs.copied().unwrap_or(Push::Stay); 2];
        pushes[self.player] = self.own[tick];
        pushes
    }
}
