//! `snake/own-snake`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod built;

use std::time::Duration;

use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::view::View;
use lesson_kit::{BlackBox, Boxed, Brief, RandomPlay, Refusal, Swap};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use state_core::{Board, Cell, Direction};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/own-snake",
    title: "Build all of Snake from nothing",
    hints: &[
        "Sort what the task names into three lists: what never changes (your game's own fields), \
         what a tick changes (the state), and what a key changes (the wishes). What does the next \
         tick need that the picture does not show?",
        "Build it in the lesson's order, and check after each step: the start and its picture, a \
         move, a crash, the keys, and then the food. The check's examples come in that order too.",
        "The state can be the body in a `VecDeque`, the direction, the meals that are left, and \
         whether it has crashed. The wishes can be a `Queue<Direction>`. The decision is a crash, \
         or a move with its heading, its target and whether it eats.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["snake::rules", "snake::Snake", "snake::Body", "snake::lesson", "course_pack"],
    kind: Kind::Rule { game: "lesson_kit::Boxed<course_pack::checks::snake::own_snake::Field>" },
};

/// The board, and where its food appears.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Field {
    width: i32,
    height: i32,
    pub meals: Vec<Cell>,
}

impl Default for Field {
    fn default() -> Self {
        let meals =
            [[8, 0], [11, 5], [3, 6], [6, 2], [14, 1], [1, 3], [9, 7], [13, 4], [0, 7], [5, 4]];
        Self::of(16, 8, &meals)
    }
}

impl Field {
    fn of(width: i32, height: i32, meals: &[[i32; 2]]) -> Self {
        Self { width, height, meals: meals.iter().map(|it| Cell::new(it[0], it[1])).collect() }
    }

    pub fn board(&self) -> Board {
        Board::new(self.width, self.height)
    }
}

impl Brief for Field {
    const NAME: &'static str = "own-snake";
    const PERIOD: Duration = Duration::from_millis(200);
    type Key = Direction;

    fn keys() -> Vec<Direction> {
        Direction::ALL.to_vec()
    }

    fn correct(&self) -> BlackBox<Direction> {
        built::new_game(self.board(), self.meals.clone())
    }

    fn view() -> View<Boxed<Self>> {
        View::new("Your own Snake", "All of Snake, by your own design.")
    }

    fn validate(&self) -> Result<(), Refusal> {
        Refusal::unless_within("width", self.width, 3..=100)?;
        Refusal::unless_within("height", self.height, 1..=100)?;
        match self.meals.iter().find(|&&meal| !self.board().contains(meal)) {
            Some(meal) => {
                Err(Refusal::new("meals", format!("must be on the board, but one is at {meal}")))
            }
            None => Ok(()),
        }
    }
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Boxed<Field>>) {
    let mut claim = |says, hint, meals: &[[i32; 2]], script| {
        check.script(says, hint, Boxed::new(Field::of(7, 4, meals)), script, swap);
    };
    let hint = "`board.draw(|cell| ...)` makes the rows and their newlines. `meals` may be empty.";
    claim("The first picture has the snake in row 0.", hint, &[], "");
    claim("The first picture has the first meal.", hint, &[[4, 2], [5, 2]], "");
    let hint = "The snake gains a head and loses a tail.";
    claim("With no key, the snake moves right.", hint, &[], "tick*3");
    let hint = "Decide before you move. After a crash, no key and no tick changes anything.";
    claim("A wall is a crash, and the snake stays as it was.", hint, &[], "tick*6 down tick*2");
    let hint = "Remember the direction in the state, and change it only in `commit`.";
    claim("A press turns the snake on the next tick.", hint, &[], "down tick*2 right tick*2");
    claim("A wall is a crash, and the snake stays as it was.", hint, &[], "up tick down tick");
    let hint =
        "Keep the presses in a queue, and judge each in the tick, by the way the snake moves.";
    claim("Two quick presses make two turns, in order.", hint, &[], "down left tick*2");
    let says = "A press that is no turn is thrown away, and uses no tick.";
    claim(says, hint, &[], "left tick");
    claim(says, hint, &[], "right left down tick");
    let hint = "Every press takes a place in the queue, even one that will be no turn.";
    claim("A press is dropped if 4 are waiting.", hint, &[], "down right down left down tick*5");
    claim("A press is dropped if 4 are waiting.", hint, &[], "left left left left down tick");
    let hint = "Only `Input::Press` is a wish.";
    claim("A release means nothing.", hint, &[], "+down tick right tick -down tick");
    let hint =
        "The tail stays on the tick of the meal, and the next food appears on that tick too.";
    claim("A meal makes the snake one cell longer.", hint, &[[3, 0], [5, 0]], "tick*4");
    let hint = "Choose the food after the snake has moved. Do not come back to a cell that you passed over.";
    let says = "A meal that is under the snake is passed over.";
    claim(says, hint, &[[1, 0], [0, 0], [3, 0], [3, 0], [0, 0], [5, 0], [0, 3]], "tick*4");
    let hint = "The head and the tail move on the same tick.";
    claim(
        "The cell that the tail is leaving is safe.",
        hint,
        &[[3, 0]],
        "tick down tick left tick up tick",
    );
    claim(
        "The snake's own side is a crash.",
        hint,
        &[[3, 0], [4, 0]],
        "tick*2 down tick left tick up tick",
    );

    check.games("What did your state hold before that tick?", &random_play(), swap);
}

fn random_play() -> RandomPlay<Boxed<Field>> {
    let fields = (4..=6, 2..=4, prop::collection::vec([0..6, 0..4], 0..=10));
    let games = fields.prop_map(|(width, height, places)| {
        let meals = Vec::from_iter(places.iter().map(|it| [it[0] % width, it[1] % height]));
        Boxed::new(Field::of(width, height, &meals))
    });
    RandomPlay::new(games).games(200).scripts(20, 2).holding_keys()
}
