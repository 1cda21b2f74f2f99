//! `breaker/repair-tick`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "starter.rs"]
mod as_handed_out;
#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod repaired;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::time::Duration;

use breaker::Velocity;
use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::view::View;
use lesson_kit::{BlackBox, Boxed, Brief, Mistake, RandomPlay, Refusal, Swap};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use state_core::{Board, Cell, CellSet};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "breaker/repair-tick",
    title: "Repair a tick that moves and then takes it back",
    hints: &[
        "Another `if` would fix one corner and break the next. Delete `step` and `step_back`, and \
         ask questions about cells while the ball stays where it is.",
        "Write a method that takes `&self` and returns what will happen: the ball's cell, its \
         velocity, and the brick that breaks, if one does. `tick` then only stores that.",
        "Copy the velocity into a variable. Reverse `across` if the next column is off the board. \
         If the target is not free, remember it and reverse `down`. Move only if the cell that the \
         velocity now leads to is free.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["breaker::rules", "breaker::Breaker", "course_pack"],
    kind: Kind::Rule {
        game: "lesson_kit::Boxed<course_pack::checks::breaker::repair_tick::Level>",
    },
};

const LONGEST_SIDE: i32 = 100;

/// The box, as it is at the start.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    width: i32,
    height: i32,
    ball: Cell,
    velocity: Velocity,
    bricks: BTreeSet<Cell>,
}

impl Default for Level {
    fn default() -> Self {
        Self::of(8, 6, [4, 5], [1, -1], &[[6, 1], [5, 1], [4, 1], [3, 1], [2, 1], [1, 3], [0, 3]])
    }
}

impl Level {
    fn of(width: i32, height: i32, ball: [i32; 2], way: [i32; 2], bricks: &[[i32; 2]]) -> Self {
        let cell = |&[column, row]: &[i32; 2]| Cell::new(column, row);
        let (velocity, bricks) = (Velocity::new(way[0], way[1]), bricks.iter().map(cell).collect());
        Self { width, height, ball: cell(&ball), velocity, bricks }
    }

    /// A bouncer of any design, at the start of this level.
    pub fn played_by<T: Clone + Debug + Send + Sync + 'static>(
        &self,
        new: fn(Board, Cell, Velocity, CellSet) -> T,
        tick: fn(&mut T),
        picture: fn(&T) -> String,
    ) -> BlackBox<()> {
        BlackBox::of_value(self.start(new), |_, ()| {}, tick, picture)
    }

    fn start<T>(&self, new: fn(Board, Cell, Velocity, CellSet) -> T) -> T {
        new(self.board(), self.ball, self.velocity, self.bricks.iter().copied().collect())
    }

    fn board(&self) -> Board {
        Board::new(self.width, self.height)
    }
}

impl Brief for Level {
    const NAME: &'static str = "bouncer";
    const PERIOD: Duration = Duration::from_millis(300);
    type Key = ();

    fn keys() -> Vec<()> {
        Vec::new()
    }

    fn correct(&self) -> BlackBox<()> {
        use repaired::Bouncer;
        let caption = |it: &Bouncer| format!("velocity {:?}", it.velocity);
        let start = self.start(Bouncer::new);
        BlackBox::of_captioned_value(start, |_, ()| {}, Bouncer::tick, Bouncer::picture, caption)
    }

    fn view() -> View<Boxed<Self>> {
        View::new("Bouncer", "A ball in a closed box of bricks.")
    }

    fn validate(&self) -> Result<(), Refusal> {
        Refusal::unless_within("width", self.width, 2..=LONGEST_SIDE)?;
        Refusal::unless_within("height", self.height, 1..=LONGEST_SIDE)?;
        if !self.board().contains(self.ball) || self.bricks.contains(&self.ball) {
            Err(Refusal::new("ball", "must be on the board, and not in a brick"))
        } else if !matches!((self.velocity.across, self.velocity.down), (-1..=1, -1 | 1)) {
            Err(Refusal::new("velocity", "must be -1, 0 or 1 across, and -1 or 1 down"))
        } else if self.bricks.iter().any(|&brick| !self.board().contains(brick)) {
            Err(Refusal::new("bricks", "must be on the board"))
        } else {
            Ok(())
        }
    }
}

/// The starter, so that it can be watched before it is changed.
pub fn planted() -> Vec<Mistake<Boxed<Level>>> {
    use as_handed_out::Bouncer;
    vec![Mistake {
        name: "starter",
        does: "Moves the ball, and takes the move back if it was wrong.",
        tempting: "Each wall and each brick works, if the ball meets it alone.",
        swap: |game| {
            game.played_by(|it| it.played_by(Bouncer::new, Bouncer::tick, Bouncer::picture))
        },
    }]
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Boxed<Level>>) {
    check_the_rules(check, swap);
    let says = "The rules are the same on a board of any size, and on one that is full of bricks.";
    let hint = "Take the walls from `board`. On a board of one row, the ball can never move.";
    for (level, script) in extremes() {
        check.script(says, hint, Boxed::new(level), script, swap);
    }
    check.games("Which cell was the target, and what was in it?", &random_play(), swap);
}

fn check_the_rules(check: &mut Check, swap: Swap<Boxed<Level>>) {
    let hint = "Keep `new` and `picture` as they were.";
    let says = "The first picture has the ball and the bricks that `new` was given.";
    check.script(says, hint, Boxed::default(), "", swap);

    // Each sentence is about where the ball goes. If it goes there, the fault is in the bricks.
    let mut claim = |says, hint, ball, way, bricks: &[[i32; 2]]| {
        let game = Boxed::new(Level::of(6, 6, ball, way, bricks));
        check.script_about(says, hint, game.clone(), "tick*2", swap, |picture| picture.find('o'));
        let hint = "Remove the target from the bricks, on the tick that meets it.";
        check.script(
            "A brick that is the target breaks, and no other does.",
            hint,
            game,
            "tick*2",
            swap,
        );
    };
    let says = "In open air the ball moves by its velocity.";
    let hint = "With nothing in the way, add the velocity once. The outer cells are on the board.";
    for (ball, way) in [([1, 4], [1, -1]), ([2, 1], [0, 1]), ([3, 3], [1, 1]), ([2, 2], [-1, -1])] {
        claim(says, hint, ball, way, &[]);
    }
    claim(says, "Ask only about the target.", [1, 2], [1, -1], &[[1, 1], [2, 2]]);
    let says =
        "A side wall reverses `across`, and the ball moves by its new velocity on that tick.";
    let hint = "Change the velocity first, and keep it for the next tick too.";
    claim(says, hint, [5, 4], [1, -1], &[]);
    claim(says, hint, [0, 1], [-1, 1], &[]);
    let says = "The top and the bottom of the box reverse `down`, and the ball moves by its new \
                velocity on that tick.";
    claim(says, hint, [2, 0], [1, -1], &[]);
    claim(says, hint, [2, 5], [1, 1], &[]);
    let says = "A brick reverses `down`, and the ball moves by its new velocity on that tick.";
    claim(says, hint, [1, 2], [1, -1], &[[2, 1]]);
    claim(says, hint, [2, 3], [0, 1], &[[2, 4]]);
    let hint = "Ask about the side wall first. Ask about the target only after that.";
    let says = "In a corner, both parts of the velocity reverse, and the ball moves on that tick.";
    claim(says, hint, [5, 0], [1, -1], &[]);
    let says = "If a side wall sends the ball at a brick, it bounces off both on one tick.";
    claim(says, hint, [5, 2], [1, -1], &[[4, 1]]);

    // A ball that waits with the wrong velocity shows that only in the bricks, a tick later.
    let says = "If its new way is blocked, the ball waits with its new velocity, and breaks \
                nothing more on that tick.";
    let hint = "A bounce gives a new cell, and nothing is known about it yet. If it is not free, \
                keep the new velocity, stay, and break nothing more.";
    for level in [
        Level::of(6, 6, [1, 2], [1, -1], &[[2, 1], [2, 3]]),
        Level::of(6, 6, [1, 0], [1, -1], &[[2, 1]]),
        Level::of(6, 6, [1, 0], [1, 1], &[[2, 1]]),
        Level::of(6, 6, [1, 5], [1, -1], &[[2, 4]]),
    ] {
        check.script(says, hint, Boxed::new(level), "tick*2", swap);
    }
}

fn extremes() -> [(Level, &'static str); 5] {
    let (side, last) = (LONGEST_SIDE, LONGEST_SIDE - 1);
    let all_but_the_ball = [[1, 0], [0, 1], [1, 1], [0, 2], [1, 2]];
    [
        (Level::of(2, 1, [0, 0], [1, 1], &[[1, 0]]), "tick*3"),
        (Level::of(2, 2, [0, 0], [-1, -1], &[]), "tick*3"),
        (Level::of(2, 3, [0, 0], [1, 1], &all_but_the_ball), "tick*8"),
        (Level::of(side, 3, [last - 1, 2], [1, -1], &[[last - 1, 0], [last, 0]]), "tick*4"),
        (Level::of(3, side, [0, last - 1], [1, 1], &[[2, last - 1], [0, last]]), "tick*4"),
    ]
}

fn random_play() -> RandomPlay<Boxed<Level>> {
    let places = prop::collection::vec([0..6, 0..5], 1..=12);
    let levels = (2..=6, 1..=5, -1..=1, any::<bool>(), places);
    let games = levels.prop_map(|(width, height, across, is_down, places)| {
        let mut cells = Vec::from_iter(places.iter().map(|it| [it[0] % width, it[1] % height]));
        let ball = cells[0];
        cells.retain(|&cell| cell != ball);
        Boxed::new(Level::of(width, height, ball, [across, if is_down { 1 } else { -1 }], &cells))
    });
    RandomPlay::new(games).games(150).scripts(10, 3)
}
