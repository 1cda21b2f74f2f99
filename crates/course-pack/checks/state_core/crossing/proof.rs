use lesson_kit::exercise::Proof;
use lesson_kit::{BlackBox, Boxed};
use state_core::{Fate, Game, Held, Input, Law, Queue, Spent, require};

use super::{Crossing, EXERCISE, check, solution, starter};

fn timed<const BUG: u8>(game: Boxed<Crossing>) -> Boxed<Crossing> {
    game.played_by(|_| BlackBox::of(Timetable::<BUG>))
}

#[test]
fn the_check_is_sound() {
    let starter = |game: Boxed<Crossing>| game.played_by(|_| starter::new_game());
    Proof::new(&EXERCISE, check, starter, |game| game.played_by(|_| solution::new_game()))
        .right(timed::<SOUND>)
        .right(|game| game.played_by(|_| BlackBox::of(Reel)))
        .breaks("after a call shows", timed::<ASKS_WHAT_IS_HELD>)
        .breaks("exactly 4 pictures", timed::<COUNTS_FROM_THE_CALL>)
        .breaks("3 of walk", timed::<WALKS_TOO_LONG>)
        .breaks("After a late call", timed::<SKIPS_THE_WAIT>)
        .breaks("unless the picture is", timed::<KEEPS_A_LATE_PRESS>)
        .breaks("releasing the button", timed::<CALLS_ON_RELEASE>)
        .breaks("Each later green", timed::<COUNTS_GREEN_ONCE>)
        .breaks("also has exactly 4 pictures", timed::<HAS_FIVE_LATER_GREENS>)
        .breaks("After a late call", timed::<COUNTS_GREEN_IN_A_BYTE>)
        .breaks("its own laws", timed::<BREAKS_ITS_LAW>)
        .showing("`stays-green` broke")
        .done();
}

const SOUND: u8 = 0;
const ASKS_WHAT_IS_HELD: u8 = 1;
const COUNTS_FROM_THE_CALL: u8 = 2;
const WALKS_TOO_LONG: u8 = 3;
const SKIPS_THE_WAIT: u8 = 4;
const KEEPS_A_LATE_PRESS: u8 = 5;
const CALLS_ON_RELEASE: u8 = 6;
const COUNTS_GREEN_ONCE: u8 = 7;
const BREAKS_ITS_LAW: u8 = 8;
const HAS_FIVE_LATER_GREENS: u8 = 9;
const COUNTS_GREEN_IN_A_BYTE: u8 = 10;

/// It counts all ticks, and a call fixes the tick on which amber will begin.
struct Timetable<const BUG: u8>;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Times {
    now: u32,
    green_since: u32,
    amber_at: Option<u32>,
}

impl<const BUG: u8> Game for Timetable<BUG> {
    type State = Times;
    type Key = ();
    type Wishes = Held<()>;
    type Decision = Times;

    fn start(&self) -> Times {
        Times { now: 0, green_since: 0, amber_at: None }
    }

    fn wish(&self, _: &Times, wishes: &mut Held<()>, input: Input<()>) -> Fate {
        wishes.record(if BUG == CALLS_ON_RELEASE { Input::Press(()) } else { input })
    }

    fn decide(&self, times: &Times, wishes: &mut Held<()>) -> Times {
        let is_called = if BUG == ASKS_WHAT_IS_HELD {
            !wishes.down().is_empty()
        } else {
            !wishes.presses().is_empty()
        };
        if BUG != KEEPS_A_LATE_PRESS || times.amber_at.is_none() {
            wishes.spend(|_, ()| Spent::Taken);
        }
        let now = times.now + 1;
        let earliest = match BUG {
            COUNTS_FROM_THE_CALL => now + 4,
            HAS_FIVE_LATER_GREENS if times.green_since > 0 => times.green_since + 5,
            COUNTS_GREEN_IN_A_BYTE => now - (now - times.green_since) % 256 + 4,
            _ => times.green_since + 4,
        };
        match times.amber_at {
            None if is_called => Times {
                now,
                amber_at: Some(earliest.max(now + u32::from(BUG != SKIPS_THE_WAIT))),
                ..*times
            },
            Some(at) if now == at + 5 + u32::from(BUG == WALKS_TOO_LONG) => Times {
                now,
                green_since: if BUG == COUNTS_GREEN_ONCE { 0 } else { now },
                amber_at: None,
            },
            _ => Times { now, ..*times },
        }
    }

    fn commit(&self, times: &mut Times, next: Times) {
        *times = next;
    }

    fn picture(&self, times: &Times) -> String {
        let words = match times.amber_at.map(|at| times.now.checked_sub(at)) {
            None => "green",
            Some(None) => "green wait",
            Some(Some(0 | 1)) => "amber",
            Some(Some(_)) => "walk",
        };
        format!("{words}\n")
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::<Self>::of_state("stays-green", "Nobody calls.", |_, times| {
            require(BUG != BREAKS_ITS_LAW || times.amber_at.is_none(), || "somebody did".to_owned())
        })]
    }
}

/// Its state is the list of the pictures to come, the present one first.
struct Reel;

impl Game for Reel {
    type State = Vec<&'static str>;
    type Key = ();
    type Wishes = Queue<()>;
    type Decision = bool;

    fn start(&self) -> Self::State {
        vec!["green"; 4]
    }

    fn wish(&self, _: &Self::State, wishes: &mut Queue<()>, input: Input<()>) -> Fate {
        wishes.keep((), usize::from(input == Input::Press(())))
    }

    fn decide(&self, reel: &Self::State, wishes: &mut Queue<()>) -> bool {
        wishes.take().is_some() && reel[0] == "green"
    }

    fn commit(&self, reel: &mut Self::State, is_called: bool) {
        if reel.len() > 1 {
            reel.remove(0);
        }
        if is_called {
            reel.fill("green wait");
            reel.extend([&["amber"; 2][..], &["walk"; 3], &["green"; 4]].concat());
        }
    }

    fn picture(&self, reel: &Self::State) -> String {
        reel[0].to_owned()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}
