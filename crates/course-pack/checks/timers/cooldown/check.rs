//! `timers/cooldown`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod built;

use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::view::{Keycap, View};
use lesson_kit::{BlackBox, Boxed, Brief, RandomPlay, Swap};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "timers/cooldown",
    title: "Build a cooldown that remembers an early press",
    hints: &[
        "There are two timers: one for the shot, and one for the press. A wish lasts only until the \
         next tick, so the second is in the state too.",
        "In `decide`, first set the press's timer if there is a wish. Then lower the shot's timer, and \
         ask whether to fire. Only after that lower the press's timer.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Rule { game: "lesson_kit::Boxed<course_pack::checks::timers::cooldown::Cannon>" },
};

/// It has no settings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cannon {}

impl Brief for Cannon {
    const NAME: &'static str = "cannon";
    const PERIOD: Duration = Duration::from_millis(250);
    type Key = ();

    fn keys() -> Vec<()> {
        vec![()]
    }

    fn key_word((): ()) -> String {
        "button".to_owned()
    }

    fn correct(&self) -> BlackBox<()> {
        built::new_game()
    }

    fn view() -> View<Boxed<Self>> {
        View::new("Cannon", "A cooldown, and a press that is remembered.")
            .with_bindings([(Keycap::Char('b'), ())])
    }
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Boxed<Cannon>>) {
    let mut claim =
        |says, hint, script: &str| check.script(says, hint, Boxed::default(), script, swap);
    let hint = "At the start no timer runs. A timer that has run out stays at 0.";
    claim("The cannon is `ready` until somebody presses.", hint, "tick*300");
    let hint = "The tick that first sees a press may already fire.";
    claim("The tick after a press shows `fire`, if the cannon is ready.", hint, "+button tick");
    let hint = "`button` in a script is a press and then a release. Drop the release.";
    claim("A release does not take a press back.", hint, "button tick");
    let hint = "Count the pictures in the task's table. A shot uses up its press.";
    claim("Then come exactly 5 pictures of `hot`, and `ready`.", hint, "button tick*9");
    let hint = "The tick after the last `hot` can fire. No `ready` has to come between.";
    claim("A press at the last `hot` fires on the next tick.", hint, "button tick*6 button tick");
    let says = "A press is remembered for exactly the 3 ticks that follow it.";
    let hint = "The tick that takes the wish is the first of the 3.";
    for wait in [5, 4, 3, 2, 1] {
        claim(says, hint, &format!("button tick*{wait} button tick*{}", 8 - wait));
    }
    let hint = "Set the timer on every press, even if it is running. Do not add to it.";
    let says = "A new press starts the 3 ticks again.";
    claim(says, hint, "button tick*2 button tick*2 button tick*3");
    claim(says, hint, "button tick button tick button tick button tick*4");
    let hint = "Leave no press waiting after a tick.";
    claim("Several presses give one shot.", hint, &("button ".repeat(12) + "tick*14"));
    let hint = "Only `Input::Press` counts.";
    claim("Holding and releasing the button mean nothing.", hint, "+button tick*12 -button tick*2");
    let hint = "A count that only grows may become too large for its type.";
    claim("It works at any time.", hint, "tick*300 button tick*300 button tick*8");

    let play = RandomPlay::new(Just(Boxed::default())).games(100).scripts(20, 4).holding_keys();
    check.games("How many ticks before the shot did the last press come?", &play, swap);
}
