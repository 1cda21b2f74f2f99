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

const LONGEST_SIDE: i32 = 100;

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
        Refusal::unless_within("width", self.width, 3..=LONGEST_SIDE)?;
        Refusal::unless_within("height", self.height, 1..=LONGEST_SIDE)?;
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
    check_the_rules(check, swap);
    check_the_extremes(check, swap);
    check.games("What did your state hold before that tick?", &random_play(), swap);
}

fn check_the_rules(check: &mut Check, swap: Swap<Boxed<Field>>) {
    // Each sentence is about the snake. If the snake is right, the fault is in the food.
    let mut claim = |says, hint, meals: &[[i32; 2]], script| {
        let game = Boxed::new(Field::of(7, 4, meals));
        check.script_about(says, hint, game.clone(), script, swap, |it| it.replace('*', "."));
        let says = "The food is the next cell of `meals` that is not under the snake, and stays \
                    until it is eaten.";
        let hint = "Choose it at the start, and on the tick of a meal, after the snake has moved. \
                    Do not come back to a cell that you passed over. `meals` may run out.";
        check.script(says, hint, game, script, swap);
    };
    let hint = "`board.draw(|cell| ...)` makes the rows and their newlines. `meals` may be empty.";
    let says =
        "The first picture is the whole board, with the snake in columns 2, 1 and 0 of row 0.";
    claim(says, hint, &[], "");
    claim(says, hint, &[[4, 2], [5, 2]], "");
    let hint = "The snake gains a head and loses a tail. The last column is on the board.";
    claim("With no key, the snake moves one cell right on each tick.", hint, &[], "tick*4");
    let says = "At a wall the snake stays as it was, and the picture gains the line `game over`.";
    let wall = "Decide before you move. After a crash, no key and no tick changes anything.";
    claim(says, wall, &[], "tick*6 down tick*2");
    let hint = "Remember the direction in the state, and change it only in `commit`. The outer \
                cells are on the board.";
    for script in ["down tick*3 right tick*2 up tick*3", "down tick left tick*2"] {
        claim(
            "A press turns the snake on the next tick, and it goes on that way.",
            hint,
            &[],
            script,
        );
    }
    for script in ["up tick down tick", "down tick*4", "down tick left tick*3"] {
        claim(says, wall, &[], script);
    }
    let hint =
        "Keep the presses in a queue, and judge each in the tick, by the way the snake moves.";
    claim("Two quick presses make two turns, in order.", hint, &[], "down left tick*2");
    let says = "A press that is no turn is thrown away, and uses no tick.";
    claim(says, hint, &[], "left tick");
    claim(says, hint, &[], "right left down tick");
    let hint = "Every press takes a place in the queue, even one that will be no turn.";
    let says = "Exactly 4 presses can wait: the fourth is kept, and a fifth is dropped.";
    claim(says, hint, &[], "down right down left down tick*5");
    claim(says, hint, &[], "left left left left down tick");
    let hint = "Only `Input::Press` is a wish.";
    claim("A release means nothing.", hint, &[], "+down tick right tick -down tick");
    let hint = "The tail stays on the tick of the meal, and on no other.";
    let says = "A meal makes the snake exactly one cell longer, on the tick that it is eaten.";
    claim(says, hint, &[[3, 0], [5, 0]], "tick*4");
    claim(says, hint, &[[3, 0], [4, 0]], "tick*3");
    claim(says, hint, &[[1, 0], [0, 0], [3, 0], [3, 0], [0, 0], [5, 0], [0, 3]], "tick*4");
    let hint = "The head and the tail move on the same tick.";
    let says = "The head may take the cell that the tail is leaving.";
    claim(says, hint, &[[3, 0]], "tick down tick left tick up tick");
    let says = "The snake's own side is a crash, just as a wall is.";
    claim(says, hint, &[[3, 0], [4, 0]], "tick*2 down tick left tick up tick");
}

fn check_the_extremes(check: &mut Check, swap: Swap<Boxed<Field>>) {
    let mut claim = |says, hint, field, script| {
        check.script(says, hint, Boxed::new(field), script, swap);
    };
    let says = "A snake that fills the board plays on by the same rules.";
    let hint = "Only a crash ends the game. A full board has no food, and the tail still leaves.";
    let field = Field::of(3, 2, &[[2, 1], [1, 1], [0, 1], [0, 0]]);
    claim(says, hint, field, "down tick left tick*2 up tick right tick*2 down tick*2");
    claim(says, hint, Field::of(3, 1, &[[2, 0]]), "tick*2");

    let says = "The rules are the same on a board of any size.";
    let hint = "Take the size from `board`. It may have 100 columns, and 100 rows or only one.";
    let (side, last) = (LONGEST_SIDE, LONGEST_SIDE - 1);
    claim(says, hint, Field::of(side, 1, &[[70, 0], [last, 0]]), "tick*98");
    claim(says, hint, Field::of(3, side, &[[2, 1], [2, last]]), "down tick*2");
    claim(says, hint, Field::of(side, side, &[[last, last]]), "");

    let meals = Vec::from_iter((3..70).map(|column| [column, 0]));
    let hint = "Only the board limits the length of the snake, and nothing limits `meals`.";
    claim("The snake may grow to any length.", hint, Field::of(70, 1, &meals), "tick*67");
}

fn random_play() -> RandomPlay<Boxed<Field>> {
    let fields = (4..=6, 2..=4, prop::collection::vec([0..6, 0..4], 0..=10));
    let games = fields.prop_map(|(width, height, places)| {
        let meals = Vec::from_iter(places.iter().map(|it| [it[0] % width, it[1] % height]));
        Boxed::new(Field::of(width, height, &meals))
    });
    RandomPlay::new(games).games(200).scripts(20, 2).holding_keys()
}
