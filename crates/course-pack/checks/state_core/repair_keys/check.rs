//! `state-core/repair-keys`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "starter.rs"]
mod as_handed_out;
#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod repaired;

use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::view::View;
use lesson_kit::{BlackBox, Boxed, Brief, Mistake, RandomPlay, Refusal, Swap};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use state_core::paddle::Side;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "state-core/repair-keys",
    title: "Repair a key handler that changes the state",
    hints: &[
        "Two methods change the state. Which of them should be the only one?",
        "A press must wait somewhere until its tick. Several may wait at once, and their order \
         matters. Which new field can hold them?",
        "Add a `VecDeque<Side>`. `on_key` only calls `push_back`. `on_tick` calls `pop_front` once, \
         moves the robot if no wall is in the way, and then cleans its cell.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Rule {
        game: "lesson_kit::Boxed<course_pack::checks::state_core::repair_keys::Row>",
    },
};

const WIDEST: usize = 200;

/// The row that the robot sweeps.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    pub width: usize,
}

impl Default for Row {
    fn default() -> Self {
        Self { width: 11 }
    }
}

impl Brief for Row {
    const NAME: &'static str = "sweeper";
    const PERIOD: Duration = Duration::from_millis(500);
    type Key = Side;

    fn keys() -> Vec<Side> {
        vec![Side::Left, Side::Right]
    }

    fn correct(&self) -> BlackBox<Side> {
        use repaired::Sweeper;
        let sweeper = Sweeper::new(self.width);
        BlackBox::of_value(sweeper, Sweeper::on_key, Sweeper::on_tick, Sweeper::picture)
    }

    fn view() -> View<Boxed<Self>> {
        View::new("Sweeper", "A robot that sweeps one cell a tick.")
    }

    fn validate(&self) -> Result<(), Refusal> {
        Refusal::unless_within("width", self.width, 1..=WIDEST)
    }
}

/// The starter, so that it can be watched before it is changed.
pub fn planted() -> Vec<Mistake<Boxed<Row>>> {
    use as_handed_out::Sweeper;
    vec![Mistake {
        name: "starter",
        does: "Moves the robot as soon as a key is pressed.",
        tempting: "It works if you press slowly.",
        swap: |game| {
            game.played_by(|row| {
                let sweeper = Sweeper::new(row.width);
                BlackBox::of_value(sweeper, Sweeper::on_key, Sweeper::on_tick, Sweeper::picture)
            })
        },
    }]
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Boxed<Row>>) {
    let hint = "Keep `picture` as it was, and the column and the dust that `new` gives.";
    for width in [11, 4, 1] {
        let says = "The robot starts in the middle of a dusty row.";
        check.script(says, hint, Boxed::new(Row { width }), "", swap);
    }

    // Each sentence is about where the robot goes. If it goes there, the fault is in the dust.
    let mut claim = |says, hint, width, script: &str| {
        let game = Boxed::new(Row { width });
        check.script_about(says, hint, game.clone(), script, swap, |picture| picture.find('R'));
        let says = "A tick cleans the cell that the robot is in when the tick ends, and no other.";
        let hint = "Move first, and then clean that one cell. Every tick cleans, even one with \
                    no press. Nothing else changes the dust, not even `new`.";
        check.script(says, hint, game, script, swap);
    };
    let hint = "With no press waiting, a tick moves nothing.";
    claim("With no key, the robot stays where it is.", hint, 11, "tick*2");
    let hint = "`on_key` may only write the press down. Move the robot in `on_tick`.";
    let says = "A press moves the robot exactly one cell that way, on the next tick.";
    claim(says, hint, 11, "tick right tick");
    claim(says, hint, 11, "left tick");
    let once = "A tick must remove the press that it obeys, or the next tick obeys it again.";
    claim("A press moves the robot only once.", once, 11, "tick right tick*2");
    claim(says, hint, 11, "left tick left tick left tick right tick");
    let hint = "Keep every press, and let each tick take only one.";
    claim("Quick presses are obeyed one on each tick.", hint, 11, "right right right tick*4");
    let hint = "The oldest press goes first. A number or an `Option` cannot hold an order.";
    claim("Presses are obeyed in order.", hint, 11, "left left right tick*4");
    let hint = "The cells are numbered from 0 to `width - 1`, and the robot may stand on each.";
    for script in ["left tick", "right tick"] {
        claim("The robot can reach each end of the row.", hint, 3, script);
    }
    let hint = "Ask about the wall in the tick, since the robot may move before a press has its \
                turn. A press that meets a wall is still used.";
    let says = "A press towards a wall that the robot is at uses one tick, and the robot stays.";
    claim(says, hint, 3, "left left right tick*4");
    claim(says, hint, 3, "right right left tick*4");
    claim(says, hint, 3, "left tick left right tick*2");
    claim(says, hint, 3, "right tick right left tick*2");
    let hint = "Do not judge a press when it comes. The presses before it may move the robot.";
    let says = "Each press is judged by where the robot is when that press has its tick.";
    claim(says, hint, 3, "left tick right left tick*3");
    claim(says, hint, 3, "left left right right right left tick*7");

    // The shortest first, so that a queue with a limit fails on a script that can be read.
    let says = "However many presses wait, each is obeyed once, in order, on its own tick.";
    for pairs in [5, 10, 35, 520] {
        let script = "left right ".repeat(pairs) + &format!("tick*{}", 2 * pairs + 1);
        check.script(says, "The queue has no limit.", Boxed::new(Row { width: 3 }), &script, swap);
    }
    let (says, hint) = ("The row may have from 1 to 200 cells.", "Take its ends from `width`.");
    for (width, steps) in [(1, 1), (2, 2), (WIDEST, WIDEST / 2 + 1)] {
        for key in ["left tick ", "right tick "] {
            let script = key.repeat(steps) + "left right tick*2";
            check.script(says, hint, Boxed::new(Row { width }), &script, swap);
        }
    }

    let rows = (1..=9usize).prop_map(|width| Boxed::new(Row { width }));
    let play = RandomPlay::new(rows).games(100);
    check.games("Which presses were waiting before that tick?", &play, swap);
}
