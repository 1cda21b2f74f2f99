//! Tells the lab which press each wish came from, however many buffers a game has. No game needs it.
//!
//! A game gives its buffers only the wish, so the number of the press travels beside the call, as
//! the counts of [`work`](crate::work) do.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;

use super::{Buffer, Spent};

/// The number of a wish that no press made. Presses are numbered from 1.
pub const NO_PRESS: u64 = 0;

thread_local! {
    static CALL: RefCell<TracedCall> = RefCell::default();
}

/// What the buffers did during one call to a game.
#[derive(Debug, Default)]
pub struct Trail {
    /// Whether one of them kept a wish.
    pub has_kept: bool,
    /// The presses whose wishes were thrown away with no report.
    pub lost: Vec<u64>,
    /// The report, with the press of each wish. A buffer that the game wrote itself names none.
    pub spent: Vec<(Option<u64>, Spent)>,
}

/// Runs `wish`, and records this press as the cause of all that it keeps.
pub fn of_key<T>(press: u64, wish: impl FnOnce() -> T) -> (T, Trail) {
    follow(Cause::Key(press), wish)
}

/// Runs `decide`, and then takes the report.
pub fn of_tick<W: Buffer, T>(wishes: &mut W, decide: impl FnOnce(&mut W) -> T) -> (T, Trail) {
    follow(Cause::Tick, || {
        let decision = decide(wishes);
        for spent in wishes.report() {
            CALL.with_borrow_mut(|call| call.trail.spent.push((call.reported.pop_front(), spent)));
        }
        decision
    })
}

#[derive(Default)]
struct TracedCall {
    /// `None` outside `of_key` and `of_tick`.
    cause: Option<Cause>,
    reported: VecDeque<u64>,
    trail: Trail,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Key(u64),
    Tick,
}

fn follow<T>(cause: Cause, job: impl FnOnce() -> T) -> (T, Trail) {
    /// Puts back what was there, even if a rule panics.
    struct Outer(TracedCall);

    impl Drop for Outer {
        fn drop(&mut self) {
            CALL.set(std::mem::take(&mut self.0));
        }
    }

    let _outer = Outer(CALL.replace(TracedCall { cause: Some(cause), ..TracedCall::default() }));
    (job(), CALL.take().trail)
}

fn note(event: impl FnOnce(&mut TracedCall)) {
    CALL.with_borrow_mut(|call| {
        if call.cause.is_some() {
            event(call);
        }
    });
}

/// One buffer's record: the press behind each waiting wish, and what the tick did with the others.
#[derive(Clone, Default)]
pub(super) struct Ledger {
    waiting: VecDeque<u64>,
    spent: Vec<(u64, Spent)>,
}

impl Ledger {
    /// Notes that `count` wishes wait: new ones came at the back, or old ones went from the front.
    pub(super) fn holds(&mut self, count: usize) {
        if count > self.waiting.len() {
            let press = self.begin_wish();
            self.waiting.resize(count, press);
        } else {
            let lost = self.waiting.drain(..self.waiting.len() - count);
            note(|call| call.trail.lost.extend(lost));
        }
    }

    /// Notes what became of the oldest wish, if there is one.
    pub(super) fn spend(&mut self, spent: Spent) {
        self.spent.extend(self.waiting.pop_front().map(|press| (press, spent)));
    }

    pub(super) fn report(&mut self) -> impl Iterator<Item = Spent> {
        self.spent.drain(..).map(|(press, spent)| {
            note(|call| call.reported.push_back(press));
            spent
        })
    }

    /// The press that a new wish comes from.
    fn begin_wish(&mut self) -> u64 {
        let cause = CALL.with_borrow(|call| call.cause);
        if cause != Some(Cause::Tick) {
            // The tick is over, and a report that nobody reads must not grow forever.
            let unread = self.spent.drain(..).map(|(press, _)| press);
            note(|call| call.trail.lost.extend(unread));
        }
        note(|call| call.trail.has_kept = true);
        if let Some(Cause::Key(press)) = cause { press } else { NO_PRESS }
    }
}

/// Without the numbers, so that two buffers which hold the same wishes print the same.
impl fmt::Debug for Ledger {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.spent.iter().map(|(_, spent)| spent)).finish()
    }
}
