use lesson_kit::exercise::Proof;
use lesson_kit::{BlackBox, Boxed};
use state_core::{Game, Input, Queue};
use timers::{Config, Download, Key, Phase};

use super::{EXERCISE, Fetch, check, solution, starter};

macro_rules! fetch {
    ($new:expr) => {
        |game: Boxed<Fetch>| game.played_by(|_| $new())
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, fetch!(starter::new_game), fetch!(solution::new_game))
        .right(fetch!(by_a_deadline::<SOUND>))
        .right(fetch!(by_the_silence))
        .right(fetch!(by_the_lesson))
        .breaks("3rd tick in a row", fetch!(by_a_deadline::<TIMER_NEVER_RESET>))
        .breaks("2, 4 and 8", fetch!(by_a_deadline::<NO_BACKOFF>))
        .breaks("ends the row", fetch!(by_a_deadline::<ROW_NEVER_ENDS>))
        .breaks("A piece changes nothing", fetch!(by_a_deadline::<ANY_TRY_COUNTS>))
        .breaks("A piece changes nothing", fetch!(by_a_deadline::<ANY_PHASE_COUNTS>))
        .breaks("A piece changes nothing", fetch!(by_a_deadline::<OLDER_TRIES_COUNT>))
        .breaks("whatever else has come", fetch!(by_a_deadline::<LAST_KEY_CANCELS>))
        .breaks("a new number", fetch!(by_a_deadline::<NUMBERS_AGAIN>))
        .done();
}

const SOUND: u8 = 0;
const TIMER_NEVER_RESET: u8 = 1;
const NO_BACKOFF: u8 = 2;
const ROW_NEVER_ENDS: u8 = 3;
const ANY_TRY_COUNTS: u8 = 4;
const ANY_PHASE_COUNTS: u8 = 5;
const LAST_KEY_CANCELS: u8 = 6;
const NUMBERS_AGAIN: u8 = 7;
const OLDER_TRIES_COUNT: u8 = 8;

#[derive(Clone, Debug, Default)]
struct Plain {
    keys: Vec<Key>,
    word: &'static str,
    now: u32,
    due: u32,
    number: u32,
    pieces: u32,
    row: u32,
}

impl Plain {
    fn boxed(tick: fn(&mut Self)) -> BlackBox<Key> {
        let picture = |it: &Self| picture(it.word, it.number, it.pieces);
        BlackBox::of_value(
            Self { word: "idle", ..Self::default() },
            |it, key| it.keys.push(key),
            tick,
            picture,
        )
    }
}

fn picture(word: &str, number: u32, pieces: u32) -> String {
    match word {
        "try" => format!("try {number}: {pieces} of 5"),
        "wait" => format!("wait: {pieces} of 5"),
        _ => word.to_owned(),
    }
}

fn by_a_deadline<const BUG: u8>() -> BlackBox<Key> {
    Plain::boxed(|it| {
        let keys = std::mem::take(&mut it.keys);
        let counts = |key: &&Key| matches!(key, Key::Piece(number) if *number == it.number || BUG == ANY_TRY_COUNTS || (BUG == OLDER_TRIES_COUNT && number + 2 == it.number));
        let new = keys.iter().filter(counts).count() as u32;
        it.now += 1;
        let cancels = if BUG == LAST_KEY_CANCELS {
            keys.last() == Some(&Key::Cancel)
        } else {
            keys.contains(&Key::Cancel)
        };
        if cancels {
            it.word = "idle";
        } else if new > 0 && (it.word == "try" || BUG == ANY_PHASE_COUNTS) {
            it.pieces += new;
            it.word = if it.pieces >= 5 { "done" } else { it.word };
            it.due = if BUG == TIMER_NEVER_RESET { it.due } else { it.now + 3 };
            it.row = if BUG == ROW_NEVER_ENDS { it.row } else { 0 };
        } else if it.word == "try" && it.now >= it.due {
            it.row += 1;
            it.word = if it.row == 4 { "failed" } else { "wait" };
            it.due = it.now + if BUG == NO_BACKOFF { 2 } else { 1 << it.row };
        } else if it.word == "wait" && it.now == it.due {
            (it.word, it.due, it.number) = ("try", it.now + 3, it.number + 1);
        } else if !["try", "wait"].contains(&it.word) && keys.contains(&Key::Start) {
            it.number = if BUG == NUMBERS_AGAIN { 1 } else { it.number + 1 };
            (it.word, it.due, it.pieces, it.row) = ("try", it.now + 3, 0, 0);
        }
    })
}

/// One count of the ticks since the last good news says all.
fn by_the_silence() -> BlackBox<Key> {
    Plain::boxed(|it| {
        let keys = std::mem::take(&mut it.keys);
        let new = keys.iter().filter(|&&key| key == Key::Piece(it.number)).count() as u32;
        it.now += 1;
        match (it.word, it.now) {
            _ if keys.contains(&Key::Cancel) => it.word = "idle",
            ("try", _) if it.pieces + new >= 5 => it.word = "done",
            ("try", _) if new > 0 => (it.pieces, it.now) = (it.pieces + new, 0),
            ("try", 3 | 8 | 15) => it.word = "wait",
            ("try", 26) => it.word = "failed",
            ("wait", 5 | 12 | 23) => (it.word, it.number) = ("try", it.number + 1),
            ("try" | "wait", _) => {}
            _ if keys.contains(&Key::Start) => {
                (it.word, it.number, it.pieces, it.now) = ("try", it.number + 1, 0, 0);
            }
            _ => {}
        }
    })
}

/// The lesson's download differs only in what a cancel does after an end.
fn by_the_lesson() -> BlackBox<Key> {
    fn download() -> Download {
        Download::new(Config { size: 5, time_out: 3, first_wait: 2, most_time_outs: 4 })
    }
    let tick = |(state, wishes): &mut (timers::State, Queue<Key>)| {
        let cancels = wishes.waiting().contains(&Key::Cancel);
        if cancels {
            (state.phase, *wishes) = (Phase::Idle, Queue::default());
        }
        download().tick(state, wishes);
    };
    let draw = |(state, _): &(timers::State, _)| {
        let word = format!("{:?}", state.phase).to_lowercase();
        picture(
            &word.replace("receiving", "try").replace("waiting", "wait"),
            state.tries,
            state.received,
        )
    };
    let press = |(state, wishes): &mut (timers::State, _), key| {
        download().wish(state, wishes, Input::Press(key));
    };
    BlackBox::of_value((download().start(), Queue::default()), press, tick, draw)
}
