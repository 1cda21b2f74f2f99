use lesson_kit::exercise::Proof;
use lesson_kit::{BlackBox, Boxed};

use super::{Cannon, EXERCISE, check, solution, starter};

macro_rules! cannon {
    ($new:expr) => {
        |game: Boxed<Cannon>| game.played_by(|_| $new())
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, cannon!(starter::new_game), cannon!(solution::new_game))
        .right(cannon!(by_deadlines::<SOUND>))
        .right(cannon!(by_a_list_of_pictures))
        .right(cannon!(by_bits))
        .breaks("exactly 5 pictures", cannon!(by_deadlines::<COOLS_EARLY>))
        .breaks("at the last `hot`", cannon!(by_deadlines::<MUST_SHOW_READY>))
        .breaks("exactly the 3 ticks", cannon!(by_deadlines::<FORGETS_AT_ONCE>))
        .breaks("exactly the 3 ticks", cannon!(by_deadlines::<REMEMBERS_FOUR>))
        .breaks("starts the 3 ticks again", cannon!(by_deadlines::<KEEPS_THE_FIRST>))
        .breaks("starts the 3 ticks again", cannon!(by_deadlines::<ADDS_UP>))
        .done();
}

const SOUND: u8 = 0;
const COOLS_EARLY: u8 = 1;
const MUST_SHOW_READY: u8 = 2;
const FORGETS_AT_ONCE: u8 = 3;
const REMEMBERS_FOUR: u8 = 4;
const KEEPS_THE_FIRST: u8 = 5;
const ADDS_UP: u8 = 6;

#[derive(Clone, Debug)]
struct Deadlines {
    now: i32,
    fired_at: i32,
    wanted_until: i32,
}

fn by_deadlines<const BUG: u8>() -> BlackBox<()> {
    let press = |it: &mut Deadlines, ()| {
        it.wanted_until = match BUG {
            FORGETS_AT_ONCE => it.now + 1,
            REMEMBERS_FOUR => it.now + 4,
            KEEPS_THE_FIRST if it.wanted_until > it.now => it.wanted_until,
            ADDS_UP => it.wanted_until.max(it.now) + 3,
            _ => it.now + 3,
        };
    };
    let tick = |it: &mut Deadlines| {
        it.now += 1;
        if it.now <= it.wanted_until && it.now - it.fired_at > 5 + i32::from(BUG == MUST_SHOW_READY)
        {
            (it.fired_at, it.wanted_until) = (it.now, 0);
        }
    };
    let picture = |it: &Deadlines| {
        let age = it.now - it.fired_at;
        word(age == 0, age <= 5 - i32::from(BUG == COOLS_EARLY))
    };
    BlackBox::of_value(Deadlines { now: 0, fired_at: -9, wanted_until: 0 }, press, tick, picture)
}

/// The pictures that are planned, the present one last.
fn by_a_list_of_pictures() -> BlackBox<()> {
    let tick = |(pictures, memory): &mut (Vec<&str>, u8)| {
        pictures.pop();
        if pictures.is_empty() && *memory > 0 {
            *pictures = vec!["hot", "hot", "hot", "hot", "hot", "fire"];
        }
        *memory = memory.saturating_sub(1);
    };
    BlackBox::of_value(
        (Vec::new(), 0),
        |it, ()| it.1 = 3,
        tick,
        |it| it.0.last().unwrap_or(&"ready").to_string(),
    )
}

/// Each bit is one of the last ticks.
fn by_bits() -> BlackBox<()> {
    let tick = |(shots, presses): &mut (u8, u8)| {
        *shots = *shots << 1 | u8::from(*shots & 0b11111 == 0 && *presses & 0b111 != 0);
        *presses <<= 1;
    };
    BlackBox::of_value(
        (0, 0),
        |it, ()| it.1 |= 1,
        tick,
        |it| word(it.0 & 1 != 0, it.0 & 0b11_1111 != 0),
    )
}

fn word(fires: bool, is_hot: bool) -> String {
    let word = if fires {
        "fire"
    } else if is_hot {
        "hot"
    } else {
        "ready"
    };
    word.to_owned()
}
