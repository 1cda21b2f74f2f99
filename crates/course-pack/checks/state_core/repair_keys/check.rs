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
        Refusal::unless_within("width", self.width, 1..=200)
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
    let mut claim = |says, hint, width, script| {
        check.script(says, hint, Boxed::new(Row { width }), script, swap);
    };
    let hint =
        "Keep `new` and `picture` as they were. With no press waiting, a tick moves nothing.";
    claim("The robot starts in the middle, and stays there with no key.", hint, 11, "tick*2");
    let hint = "`on_key` may only write the press down. Move the robot in `on_tick`. Every tick \
                cleans, even one that has no press.";
    let says =
        "A press moves the robot one cell on the next tick, and the cell that it leaves is clean.";
    claim(says, hint, 11, "tick right tick");
    let hint = "A tick must remove the press that it obeys, or the next tick obeys it again.";
    claim("A press moves the robot only once.", hint, 11, "tick right tick*2");
    let hint =
        "Clean the cell that the robot is in when the tick ends: move first, and then clean.";
    claim("After a tick, the robot's cell is clean.", hint, 11, "left tick left tick left tick");
    let hint = "Keep every press, and let each tick take only one.";
    claim("Quick presses are obeyed one on each tick.", hint, 11, "right right right tick*4");
    let hint = "The oldest press goes first. A number or an `Option` cannot hold an order.";
    claim("Presses are obeyed in order.", hint, 11, "left left right tick*4");
    let hint = "Ask about the wall in the tick, since the robot may move before a press has its \
                turn. A press that meets a wall is still used.";
    let says = "At a wall the robot stays, and that uses the press and the tick.";
    claim(says, hint, 3, "left left right right right left tick*7");
    claim(says, hint, 3, "left tick right left tick*3");
    let many = "left right ".repeat(150) + "tick*301";
    claim("No press is lost.", "Any number of presses may wait.", 11, &many);

    let rows = (1..=9usize).prop_map(|width| Boxed::new(Row { width }));
    let play = RandomPlay::new(rows).games(100);
    check.games("Which presses were waiting before that tick?", &play, swap);
}
