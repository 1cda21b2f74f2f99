use std::collections::BTreeMap;

use lesson_kit::exercise::Proof;
use rollback::peers::{Guessing, Rollback, Waiting};
use rollback::{Court, Duel, Link, Message, Peer, Push};

use super::{EXERCISE, check, solution, starter};
use crate::proving::mistake;

macro_rules! peer {
    ($new:expr) => {
        |game| Duel { rollback: |player| Box::new($new(player)), ..game }
    };
}

#[test]
fn the_check_is_sound() {
    let [starter, solution]: [lesson_kit::Swap<Duel>; 2] = [
        |game| Duel { rollback: starter::new_peer, ..game },
        |game| Duel { rollback: solution::new_peer, ..game },
    ];
    Proof::new(&EXERCISE, check, starter, solution)
        .right(peer!(Rollback::new))
        .right(peer!(InAMap::<SOUND>::new))
        .right(peer!(|player| OnlyWhenWrong(Link::new(player), vec![Court::START], Vec::new())))
        .breaks("own pushes at once", peer!(Waiting::new))
        .breaks("on its own tick", peer!(Guessing::new))
        .breaks("on its own tick", peer!(InAMap::<GUESSES_STAY>::new))
        .breaks("exactly the earlier ones", mistake("sent-only-once"))
        .breaks("exactly the earlier ones", mistake("no-tick-numbers"))
        .breaks_unseen("exactly the earlier ones", peer!(InAMap::<SENDS_ALL>::new))
        .breaks_unseen("after a newer one", peer!(InAMap::<TRUSTS_AN_OLD_COUNT>::new))
        .breaks_unseen("after a newer one", peer!(InAMap::<GUESSES_THE_LAST_TO_ARRIVE>::new))
        .breaks_unseen("arrives", peer!(InAMap::<READS_ONLY_THE_LAST>::new))
        .breaks_unseen("at most 20 steps", peer!(InAMap::<FROM_THE_START>::new))
        .done();
}

const SOUND: u8 = 0;
const GUESSES_STAY: u8 = 1;
const SENDS_ALL: u8 = 2;
const TRUSTS_AN_OLD_COUNT: u8 = 3;
const GUESSES_THE_LAST_TO_ARRIVE: u8 = 4;
const FROM_THE_START: u8 = 5;
const READS_ONLY_THE_LAST: u8 = 6;

/// The other's pushes are in a map, and it takes a snapshot on every eighth confirmed tick.
#[derive(Clone, Debug, Default)]
struct InAMap<const BUG: u8> {
    player: usize,
    own: Vec<Push>,
    theirs: BTreeMap<usize, Push>,
    last_to_arrive: Push,
    heard: usize,
    snapshot: Option<(usize, Court)>,
}

impl<const BUG: u8> InAMap<BUG> {
    fn new(player: usize) -> Self {
        Self { player, ..Self::default() }
    }

    fn court_at(&self, end: usize) -> Court {
        let guess = match BUG {
            GUESSES_STAY => Push::Stay,
            GUESSES_THE_LAST_TO_ARRIVE => self.last_to_arrive,
            _ => self.theirs.values().next_back().copied().unwrap_or_default(),
        };
        let (from, court) = self.snapshot.unwrap_or((0, Court::START));
        (from..end).fold(court, |court, tick| {
            let mut pushes = [self.own[tick], *self.theirs.get(&tick).unwrap_or(&guess)];
            pushes.rotate_left(self.player);
            court.step(pushes)
        })
    }
}

impl<const BUG: u8> Peer for InAMap<BUG> {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        self.own.push(own);
        let skipped = if BUG == READS_ONLY_THE_LAST { mail.len().saturating_sub(1) } else { 0 };
        for Message { first_tick, pushes, heard } in mail.into_iter().skip(skipped) {
            self.heard = if BUG == TRUSTS_AN_OLD_COUNT { heard } else { heard.max(self.heard) };
            self.last_to_arrive = pushes[pushes.len() - 1];
            self.theirs.extend((first_tick..).zip(pushes));
        }
        let sure = self.theirs.len() / 8 * 8;
        self.snapshot = (BUG != FROM_THE_START).then(|| (sure, self.court_at(sure)));
        let first_tick = if BUG == SENDS_ALL { 0 } else { self.heard };
        Message { first_tick, pushes: self.own[first_tick..].to_vec(), heard: self.theirs.len() }
    }

    fn court(&self) -> Court {
        self.court_at(self.own.len())
    }
}

/// It keeps each court and the pushes that it used, and goes back only to the first wrong guess.
#[derive(Clone, Debug)]
struct OnlyWhenWrong(Link, Vec<Court>, Vec<[Push; 2]>);

impl Peer for OnlyWhenWrong {
    fn tick(&mut self, own: Push, mail: Vec<Message>) -> Message {
        let Self(link, courts, used) = self;
        let (sure, message) = (link.confirmed(), link.exchange(own, mail));
        let wrong =
            (sure..used.len()).find(|&tick| used[tick] != link.pushes(tick)).unwrap_or(used.len());
        used.truncate(wrong);
        courts.truncate(wrong + 1);
        for tick in wrong..link.ticks() {
            used.push(link.pushes(tick));
            courts.push(courts[tick].step(used[tick]));
        }
        message
    }

    fn court(&self) -> Court {
        self.1[self.1.len() - 1]
    }
}
