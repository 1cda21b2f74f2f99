//! `timers/own-download`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod built;

use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::view::{Keycap, View};
use lesson_kit::{BlackBox, Boxed, Brief, RandomPlay, Swap};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use timers::Key;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "timers/own-download",
    title: "Build a download, with a time-out, retries and cancel",
    hints: &[
        "Stop the clock at some `wait`. You must know the pieces, the ticks that are left, the time-outs in \
         a row and the number of the last try. That is your state, with a phase.",
        "Keep every press in a `Queue`, with `usize::MAX` as its limit. In `decide`, call `take_all`, and \
         sum up: is there a `Cancel`, is there a `Start`, and how many pieces have the present number?",
        "Then one `match` on the phase follows the task's list from the top. Set the timer to 3 when a try \
         begins and when a piece is added. The tick that finds it at 1 is the time-out.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["timers::Download", "timers::rules", "course_pack"],
    kind: Kind::Rule {
        game: "lesson_kit::Boxed<course_pack::checks::timers::own_download::Fetch>",
    },
};

const LAST_NUMBER: u32 = 5;

/// It has no settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fetch {}

impl Brief for Fetch {
    const NAME: &'static str = "own-download";
    const PERIOD: Duration = Duration::from_millis(700);
    type Key = Key;

    fn keys() -> Vec<Key> {
        [Key::Start, Key::Cancel].into_iter().chain((1..=LAST_NUMBER).map(Key::Piece)).collect()
    }

    fn correct(&self) -> BlackBox<Key> {
        built::new_game()
    }

    fn view() -> View<Boxed<Self>> {
        let bindings = "sc12345".chars().map(Keycap::Char).zip(Self::keys());
        View::new("Your download", "You are the user, and the network too.").with_bindings(bindings)
    }
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Boxed<Fetch>>) {
    for (says, hint, scripts) in CLAIMS {
        for script in *scripts {
            // Here a digit alone is a piece of that try.
            let word =
                |it: &str| if it.len() == 1 { format!("piece({it})") } else { it.to_owned() };
            let script = Vec::from_iter(script.split(' ').map(word)).join(" ");
            check.script(says, hint, Boxed::default(), &script, swap);
        }
    }
    let mut claim =
        |says, hint, script: String| check.script(says, hint, Boxed::default(), &script, swap);
    let hint = "Give the queue no limit: a key that it drops may be the one that counts.";
    claim(
        "Any number of keys may come between two ticks.",
        hint,
        format!("start tick {}piece(1) tick", "piece(2) ".repeat(70)),
    );
    claim(
        "There may be thousands of tries.",
        "Keep the number in a `u32`.",
        "start tick cancel tick ".repeat(256) + "start tick piece(1) tick",
    );

    let play = RandomPlay::new(Just(Boxed::default())).games(150).scripts(30, 6).holding_keys();
    check.games("Which is the first line of the task's list that applies?", &play, swap);
}

/// Each script ends on the last tick that its sentence is about.
const CLAIMS: &[(&str, &str, &[&str])] = &[
    (
        "It is `idle` until a `Start`, which begins try 1.",
        "Compare your picture's text with the task's.",
        &["tick*20 start tick"],
    ),
    (
        "Each piece of the present try is added, and 5 or more are `done`.",
        "Several pieces may come before one tick.",
        &["start tick 1 tick 1 1 tick 1 1 tick", "start tick 1 1 1 1 1 1 1 tick"],
    ),
    (
        "The 3rd tick in a row with no piece is a time-out.",
        "Start the count again when a try begins, and after each piece. A piece on the 3rd tick is in time.",
        &["start tick*4", "start tick*2 1 tick*4", "start tick*3 1 tick*3 1 tick*4"],
    ),
    (
        "After exactly 2 pictures of `wait`, the next try begins with the pieces so far.",
        "The tick of the time-out shows the first picture of `wait`.",
        &["start tick 1 tick*6"],
    ),
    (
        "Time-outs in a row lead to 2, 4 and 8 pictures of `wait`, and then to `failed`.",
        "Count the time-outs. A new try after a wait does not end the row.",
        &["start tick*40"],
    ),
    (
        "A piece that is added ends the row of time-outs.",
        "Set the count of time-outs to 0 then.",
        &["start tick*13 3 tick*6"],
    ),
    (
        "A piece changes nothing, unless it has the number of a try that is under way.",
        "Ask about both the phase and the number. Such a piece does not set the timer, or end a row of time-outs.",
        &[
            "1 tick start 1 tick",
            "start tick 2 tick*3",
            "start tick*4 1 tick 1 2 tick",
            "start tick*6 1 tick 1 tick 1 tick*5",
            "start tick*13 1 2 4 5 tick",
            "start tick*24 1 2 3 5 tick",
            "start tick*27 4 4 4 4 4 tick",
        ],
    ),
    (
        "After `Cancel` it shows `idle`, whatever else has come.",
        "Ask about `Cancel` before all else, in every phase. The order of the keys does not matter.",
        &[
            "start tick cancel tick*9",
            "start tick*4 cancel tick*9",
            "start tick 1 1 1 1 1 cancel tick",
            "start tick cancel start tick*2",
            "cancel start tick*2",
            "start tick 1 1 1 1 1 tick cancel tick",
            "start tick*27 cancel tick",
        ],
    ),
    (
        "A `Start` after an end begins a try with a new number, 0 pieces and no time-outs.",
        "Keep only the count of tries, even after a `Cancel`.",
        &[
            "start tick 1 tick cancel tick start tick",
            "start tick 1 1 1 1 1 tick*5 start tick",
            "start tick*27 start tick*6",
            "start tick*9 cancel tick start tick*6",
        ],
    ),
    (
        "A late piece of a cancelled try changes nothing.",
        "A piece counts only in a try, and only with that try's number.",
        &["start tick 1 1 1 1 tick cancel tick 1 tick start tick 1 tick"],
    ),
    (
        "`Start` means nothing in a try or a wait.",
        "Forget it on that tick. It must not set a timer, or be kept for later.",
        &["start tick start 1 tick start tick*3 start tick*2", "start tick start 1 1 1 1 1 tick*3"],
    ),
    (
        "Only presses count.",
        "Drop each `Input::Release`.",
        &["+start tick +piece(1) tick -piece(1) tick cancel tick -start tick"],
    ),
];
