//! The journal tells the truth about each press, however a game keeps and spends its wishes.

use lesson_kit::Outcome::{self, Committed, Dropped, Queued, Replaced};
use lesson_kit::{Lesson, NoConfig, StartTable};
use state_core::{Buffer, Fate, Game, Input, Latest, Law, Queue, Spent};

use crate::tally::replay;

/// Each key goes to a place of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// To a queue that every tick drains with `take`.
    Fast,
    /// To a queue that gives one wish a tick.
    Slow,
    /// To the first player's `Latest`.
    One,
    /// To the second player's.
    Two,
    /// To a plain counter, which gives one wish a tick.
    Own,
    /// To the fast queue, both as it goes down and as it comes up.
    Both,
    /// To the fast queue. Once taken, it is passed on to the slow one.
    Pass,
    /// To the fast queue. Once taken, it empties the slow one.
    Clear,
    /// To the slow queue, in place of all that is there.
    Only,
}

#[derive(Clone, Debug, Default)]
struct Wishes {
    fast: Queue<Key>,
    slow: Queue<Key>,
    players: [Latest<Key>; 2],
    own: usize,
    own_report: Option<Spent>,
}

impl Buffer for Wishes {
    fn report(&mut self) -> impl Iterator<Item = Spent> {
        let players = self.players.iter_mut().flat_map(Buffer::report);
        self.slow.report().chain(self.own_report.take()).chain(self.fast.report()).chain(players)
    }

    fn forget(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone, Debug, Default)]
struct Sorter;

impl Game for Sorter {
    type State = ();
    type Key = Key;
    type Wishes = Wishes;
    type Decision = ();

    fn start(&self) {}

    fn wish(&self, (): &(), wishes: &mut Wishes, input: Input<Key>) -> Fate {
        match input {
            Input::Press(Key::Slow) => wishes.slow.keep(Key::Slow, 9),
            Input::Press(Key::One) => wishes.players[0].keep(Key::One),
            Input::Press(Key::Two) => wishes.players[1].keep(Key::Two),
            Input::Press(Key::Only) => {
                wishes.slow.keep_with(|waiting| *waiting = [Key::Only].into());
                Fate::Replaced
            }
            Input::Press(Key::Own) => {
                wishes.own += 1;
                Fate::Kept
            }
            Input::Press(key) | Input::Release(key @ Key::Both) => wishes.fast.keep(key, 9),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, (): &(), wishes: &mut Wishes) {
        wishes.slow.take();
        while let Some(key) = wishes.fast.take() {
            match key {
                Key::Pass => _ = wishes.slow.keep(key, 9),
                Key::Clear => wishes.slow.forget(),
                _ => {}
            }
        }
        while wishes.players[0].take().is_some() {}
        wishes.players[1].take();
        wishes.own_report = (wishes.own > 0).then_some(Spent::Skipped("by hand"));
        wishes.own = wishes.own.saturating_sub(1);
    }

    fn commit(&self, (): &mut (), (): ()) {}

    fn picture(&self, (): &()) -> String {
        String::new()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl Lesson for Sorter {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        use Key::{Both, Clear, Fast, One, Only, Own, Pass, Slow, Two};
        vec![Fast, Slow, One, Two, Own, Both, Pass, Clear, Only]
    }
}

#[track_caller]
fn assert_outcomes(script: &str, expected: &[Outcome]) {
    let (end, _) = replay::<Sorter>(script, "").run();
    let journal = end.subject().journal();
    assert_eq!(Vec::from_iter(journal.recent().map(|entry| entry.outcome)), expected);
    let queued = journal.recent().filter(|entry| entry.outcome == Queued);
    assert!(journal.waiting().eq(queued.map(|entry| entry.button)));
}

#[test]
fn a_tick_may_take_in_a_loop() {
    assert_outcomes("fast fast one fast tick", &[Committed(1); 4]);
}

#[test]
fn each_queue_goes_at_its_own_pace() {
    let script = "slow slow slow fast tick fast tick";
    assert_outcomes(script, &[Committed(1), Committed(2), Queued, Committed(1), Committed(2)]);
}

#[test]
fn a_key_replaces_only_the_wish_in_its_own_buffer() {
    assert_outcomes("slow one two one", &[Queued, Replaced, Queued, Queued]);
    assert_outcomes("restart one one", &[Queued, Replaced, Queued]);
}

#[test]
fn a_buffer_written_by_hand_may_stand_among_the_others() {
    let script = "slow slow own own fast tick";
    assert_outcomes(script, &[Committed(1), Queued, Dropped("by hand"), Queued, Committed(1)]);
}

#[test]
fn a_wish_that_no_press_made_settles_none() {
    assert_outcomes("both slow slow tick", &[Committed(1), Committed(1), Queued]);
    assert_outcomes("slow pass tick slow tick", &[Committed(1), Committed(1), Queued]);
}

#[test]
fn wishes_that_a_tick_forgets_are_dropped() {
    let script = "slow slow clear tick";
    assert_outcomes(script, &[Committed(1), Dropped("the tick threw it away"), Committed(1)]);
}

#[test]
fn a_rule_may_rewrite_a_queue() {
    assert_outcomes("slow slow only tick", &[Replaced, Replaced, Committed(1)]);
    assert_outcomes("only only only tick slow", &[Replaced, Replaced, Committed(1), Queued]);
}
