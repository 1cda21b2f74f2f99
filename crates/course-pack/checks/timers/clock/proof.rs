use std::time::Duration;

use lesson_kit::exercise::Proof;

use super::{Answer, EXERCISE, check, run, solution, starter};

const LIMIT: Duration = Duration::from_millis(250);

macro_rules! clock {
    ($type:ty) => {
        |period, frames| run(<$type>::new(period), frames, <$type>::advance, <$type>::blend)
    };
}

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, clock!(starter::Clock), clock!(solution::Clock))
        .right(clock!(Looping<SOUND>))
        .right(by_the_total)
        .right(by_a_deadline)
        .breaks("is kept", clock!(Looping<DROPS_THE_REST>))
        .breaks("several ticks", clock!(Looping<ONE_A_FRAME>))
        .breaks("very frame", clock!(Looping<NEEDS_MORE>))
        .breaks("very frame", in_decimals as Answer)
        .breaks("250 ms", clock!(Looping<NO_LIMIT>))
        .breaks("250 ms", clock!(Looping<LIMITS_THE_SUM>))
        .breaks("The blend", clock!(Looping<BLENDS_IN_SECONDS>))
        .breaks("for an hour", clock!(Looping<ROUNDS_THE_PERIOD>))
        .done();
}

const SOUND: u8 = 0;
const DROPS_THE_REST: u8 = 1;
const ONE_A_FRAME: u8 = 2;
const NEEDS_MORE: u8 = 3;
const NO_LIMIT: u8 = 4;
const LIMITS_THE_SUM: u8 = 5;
const BLENDS_IN_SECONDS: u8 = 6;
const ROUNDS_THE_PERIOD: u8 = 7;

struct Looping<const BUG: u8>(Duration, Duration);

impl<const BUG: u8> Looping<BUG> {
    fn new(period: Duration) -> Self {
        let rounded = Duration::from_micros(period.as_micros() as u64);
        Self(if BUG == ROUNDS_THE_PERIOD { rounded } else { period }, Duration::ZERO)
    }

    fn advance(&mut self, frame: Duration) -> u32 {
        let (Self(period, spare), mut ticks) = (self, 0);
        *spare = match BUG {
            NO_LIMIT => *spare + frame,
            LIMITS_THE_SUM => (*spare + frame).min(LIMIT),
            _ => *spare + frame.min(LIMIT),
        };
        while (spare > period || (spare == period && BUG != NEEDS_MORE))
            && (BUG != ONE_A_FRAME || ticks == 0)
        {
            *spare = if BUG == DROPS_THE_REST { Duration::ZERO } else { *spare - *period };
            ticks += 1;
        }
        ticks
    }

    fn blend(&self) -> f32 {
        self.1.as_secs_f32() / if BUG == BLENDS_IN_SECONDS { 1.0 } else { self.0.as_secs_f32() }
    }
}

fn by_the_total(period: Duration, frames: &[Duration]) -> Vec<(u32, f32)> {
    let advance = |(period, total): &mut (u128, u128), frame: Duration| {
        let before = *total / *period;
        *total += frame.min(LIMIT).as_nanos();
        (*total / *period - before) as u32
    };
    run((period.as_nanos(), 0), frames, advance, |it| (it.1 % it.0) as f32 / it.0 as f32)
}

fn by_a_deadline(period: Duration, frames: &[Duration]) -> Vec<(u32, f32)> {
    let advance = |[period, now, due]: &mut [Duration; 3], frame: Duration| {
        *now += frame.min(LIMIT);
        std::iter::from_fn(|| (due <= now).then(|| *due += *period)).count() as u32
    };
    run([period, Duration::ZERO, period], frames, advance, |it| {
        1.0 - (it[2] - it[1]).div_duration_f32(it[0])
    })
}

fn in_decimals(period: Duration, frames: &[Duration]) -> Vec<(u32, f32)> {
    let advance = |(period, spare): &mut (f64, f64), frame: Duration| {
        *spare += frame.min(LIMIT).as_secs_f64();
        std::iter::from_fn(|| (spare >= period).then(|| *spare -= *period)).count() as u32
    };
    run((period.as_secs_f64(), 0.0), frames, advance, |it| (it.1 / it.0) as f32)
}
