//! Random words, which are drawn before the game and its keys are known.

use proptest::prelude::*;

use super::pace::Pace;

#[derive(Clone, Copy, Debug)]
pub(super) enum Roll {
    Wait(u32),
    Tap(u32),
    Press(u32),
    Release(u32),
    Restart,
    /// The simplest of all. Proptest tries only once to delete each roll, and this gives it a second try.
    Nothing,
}

const DETAILS: u32 = 1 << 16;

impl Roll {
    /// How many numbers stand for a roll.
    pub(super) fn count(holds_keys: bool) -> u32 {
        DETAILS * if holds_keys { 134 } else { 100 }
    }

    pub(super) fn numbered(number: u32, longest_wait: u32) -> Self {
        let detail = number % DETAILS;
        match number / DETAILS {
            _ if number == 0 => Self::Nothing,
            0..30 => Self::Wait(1),
            30..45 => Self::Wait(1 + detail % longest_wait.max(1)),
            45..99 => Self::Tap(detail),
            99 => Self::Restart,
            100..117 => Self::Press(detail),
            _ => Self::Release(detail),
        }
    }

    /// The same for a fast clock, with waits of up to three seconds. `number` is below 200 details.
    fn timed(number: u32, pace: Pace) -> Self {
        let detail = number % DETAILS;
        let wait = |seconds| Self::Wait(1 + detail % pace.ticks(seconds));
        match number / DETAILS {
            _ if number == 0 => Self::Nothing,
            0..25 => wait(0.1),
            25..60 => wait(0.6),
            60..80 => wait(3.0),
            80..115 => Self::Tap(detail),
            115 => Self::Restart,
            116..156 => Self::Press(detail),
            _ => Self::Release(detail),
        }
    }
}

/// About 12 seconds of play, and up to 40.
pub(super) fn timed_rolls(pace: Pace) -> impl Strategy<Value = Vec<Roll>> {
    prop::collection::vec((0..200 * DETAILS).prop_map(move |it| Roll::timed(it, pace)), 0..=120)
}

/// One number for each word: `prop_oneof!` would cost far more than playing the word does.
pub(super) fn rolls(
    most_words: usize,
    longest_wait: u32,
    holds_keys: bool,
) -> impl Strategy<Value = Vec<Roll>> {
    let roll = (0..Roll::count(holds_keys)).prop_map(move |it| Roll::numbered(it, longest_wait));
    prop::collection::vec(roll, 0..=most_words)
}
