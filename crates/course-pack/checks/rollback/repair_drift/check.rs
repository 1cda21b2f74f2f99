//! `rollback/repair-drift`

#[allow(clippy::duplicate_mod, unreachable_pub, reason = "the proof compiles it too")]
#[path = "solution.rs"]
mod built;

use lesson_kit::exercise::{Check, Exercise, Kind, same};
use proptest::prelude::*;
use state_core::Verdict;

use self::built::Orchard;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "rollback/repair-drift",
    title: "Repair a replay that drifts",
    hints: &[
        "Go through `tick`, and ask of each thing that it reads: would a clone have the same, an hour later?",
        "There are three such things: the real clock, the order of a `HashSet`, and the `static`. Count ticks, \
         ask for the smallest apple, and make the dice a field.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Alone,
};

/// What is done to a list of games. Each gives a picture.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Adds a game with this seed.
    New(u64),
    /// Adds a clone of the first game.
    CloneTheFirst,
    /// One tick of the game with this place in the list.
    Tick(usize, isize),
}

/// Gives the picture after each order.
pub type Answer = fn(&[Order]) -> Vec<String>;

/// Gives the orders to orchards of any design.
pub fn run<T: Clone>(
    orders: &[Order],
    new: fn(u64) -> T,
    tick: fn(&mut T, isize),
    picture: fn(&T) -> String,
) -> Vec<String> {
    let mut games: Vec<T> = Vec::new();
    let obey = |&order: &Order| {
        match order {
            Order::New(seed) => games.push(new(seed)),
            Order::CloneTheFirst => games.push(games[0].clone()),
            Order::Tick(place, step) => {
                tick(&mut games[place], step);
                return picture(&games[place]);
            }
        }
        picture(&games[games.len() - 1])
    };
    orders.iter().map(obey).collect()
}

/// Judges an answer.
pub fn check(check: &mut Check, answer: Answer) {
    let ticks = |place, count| vec![Order::Tick(place, 0); count];
    let mut claim = |says, hint, orders: &dyn Fn(u64) -> Vec<Vec<Order>>| {
        check.example(says, hint, || {
            (0..30).try_for_each(|seed| judge(answer, &orders(seed).concat()))
        });
    };
    let new = |seed| vec![Order::New(seed)];
    let hint = "Keep the start and the picture as they were.";
    claim("The basket moves by each step.", hint, &|seed| {
        vec![new(seed), vec![Order::Tick(0, 1); 3]]
    });
    let says =
        "An apple falls on every 4th tick where the dice say, however quickly the ticks come.";
    let hint = "A replay runs far faster than the game did. Keep one `Dice` for the whole game, and roll it only for an apple.";
    claim(says, hint, &|seed| vec![new(seed), ticks(0, 9)]);
    let hint = "The first item of a `HashSet` is any of them.";
    claim("The crow takes the leftmost apple.", hint, &|seed| vec![new(seed), ticks(0, 45)]);
    let hint = "Whatever is not a field is shared by all games.";
    claim("Two games at once do not affect each other.", hint, &|seed| {
        vec![new(seed), new(seed + 1), ticks(0, 4), ticks(1, 4), ticks(0, 4)]
    });
    let hint = "A clone must get a copy of the dice, and not a pointer to the same ones.";
    claim("A clone goes on as the game itself does.", hint, &|seed| {
        vec![new(seed), ticks(0, 6), vec![Order::CloneTheFirst], ticks(0, 6), ticks(1, 6)]
    });
    claim("A game may be long.", "Keep the count of ticks in a `u32`.", &|seed| {
        vec![new(seed), ticks(0, if seed == 0 { 700 } else { 0 })]
    });

    let games = (any::<u64>(), prop::collection::vec(-1..=1_isize, 0..50));
    let hint = "Keep the order of the task's three steps.";
    check.cases("It follows the rules for any steps.", hint, games, |(seed, steps)| {
        judge(
            answer,
            &[new(*seed), steps.iter().map(|&step| Order::Tick(0, step)).collect()].concat(),
        )
    });
}

fn judge(answer: Answer, orders: &[Order]) -> Verdict {
    let correct = run(orders, Orchard::new, Orchard::tick, Orchard::picture);
    correct.into_iter().zip(answer(orders)).enumerate().try_for_each(
        |(last, (expected, actual))| match expected == actual {
            true => Ok(()),
            false => same(&story(&orders[..=last]), expected, actual),
        },
    )
}

fn story(orders: &[Order]) -> String {
    let runs = orders.chunk_by(
        |a, b| matches!((a, b), (Order::Tick(a, s), Order::Tick(b, t)) if (a, s) == (b, t)),
    );
    let line = |run: &[Order]| match run[0] {
        Order::New(seed) => format!("Make a game with the seed {seed}.\n"),
        Order::CloneTheFirst => "Make a clone of game 1.\n".to_owned(),
        Order::Tick(place, step) => format!("Game {}: tick({step}) × {}\n", place + 1, run.len()),
    };
    runs.map(line).collect()
}
