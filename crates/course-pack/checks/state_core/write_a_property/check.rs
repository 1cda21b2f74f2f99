//! `state-core/write-a-property`

use std::cell::RefCell;
use std::ops::RangeInclusive;

use lesson_kit::exercise::{Check, Exercise, Kind, every_list};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use state_core::paddle::moved_paddle;
use state_core::{Verdict, require};

use crate::checks::state_core::shared::{LIBRARY, SHORTCUTS, holds, is_silent};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "state-core/write-a-property",
    title: "Write a strategy and a property that catch another",
    hints: &[
        "A property finds only what its strategy reaches. What makes a random walk hit a wall?",
        "Long walks. A walk of n random steps usually ends only about √n columns from its start.",
        "The strategy has the shape `(widths, prop::collection::vec(steps, lengths)).boxed()`, \
         with a range for each name. The property is a loop over the steps: call `moved_paddle`, \
         keep the new column, and return `Err` at once if it is off the board.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: Kind::Alone,
};

type Walk = (i32, Vec<i32>);
type MovedPaddle = fn(i32, i32, i32) -> i32;
type Property = fn(MovedPaddle, i32, &[i32]) -> Verdict;
/// The student's strategy and property.
pub type Answer = (fn() -> BoxedStrategy<Walk>, Property);

const WALKS: usize = 1000;
const WIDTHS: RangeInclusive<i32> = 2..=20;
/// The solution of release 0.1 drew these, and whoever followed it keeps their pass.
const SHORT_ROWS: RangeInclusive<i32> = 2..=10;
const STEPS: RangeInclusive<i32> = -1..=1;

/// Each lets the paddle just one column off the board, from where the next step can bring it back.
const PLANTED: [(&str, MovedPaddle); 4] = [
    ("at the right end", |paddle, step, width| (paddle + step).clamp(0, width)),
    ("at the left end", |paddle, step, width| (paddle + step).clamp(-1, width - 1)),
    ("only on even widths", |paddle, step, width| (paddle + step).clamp(0, width / 2 * 2)),
    ("only on odd widths", |paddle, step, width| (paddle + step).clamp(0, (width - 1) | 1)),
];

/// Only the property meets this one, whose first step off the board is a long one.
const FAR_OFF: (&str, MovedPaddle) = ("far from the board", |paddle, step, width| {
    let next = paddle + step;
    if (0..width).contains(&next) { next } else { next + 5 * step }
});

/// Judges an answer. Each half is judged alone, so that neither can hide a gap in the other.
pub fn check(check: &mut Check, (strategy, property): Answer) {
    check_strategy(check, strategy);
    check_property(check, property);
}

fn check_strategy(check: &mut Check, strategy: fn() -> BoxedStrategy<Walk>) {
    let (notes, mut walks) = (check.clone(), Vec::new());
    let hint = "`a..b` excludes `b`, and `a..=b` includes it. Widths run from 2 to 20.";
    check.example("The strategy makes every width from 2 to 20, and no other.", hint, || {
        walks = draw(&notes, &strategy())?;
        let widths = || walks.iter().map(|(width, _)| *width).collect();
        covers("width", SHORT_ROWS, widths()).or_else(|_| covers("width", WIDTHS, widths()))
    });
    let hint = "A step is -1, 0 or 1, and a walk needs all three. If you use a range, `a..b` \
                excludes `b`, and `a..=b` includes it.";
    check.example("The strategy makes steps of -1, 0 and 1, and no other.", hint, || {
        covers("step", STEPS, walks.iter().flat_map(|(_, steps)| steps).copied().collect())
    });
    let hint = "The paddle starts in the middle. Make walks that are long enough to meet a wall.";
    for (place, faulty) in PLANTED {
        check.example(&format!("The strategy reaches a bug that happens {place}."), hint, || {
            let escapes = walks.iter().any(|(width, steps)| stays(faulty, *width, steps).is_err());
            require(escapes, || format!("None of your {WALKS} walks reached it."))
        });
    }
}

fn draw(notes: &Check, strategy: &BoxedStrategy<Walk>) -> Result<Vec<Walk>, String> {
    let mut runner = TestRunner::deterministic();
    let walks = (1..=WALKS).map(|number| {
        // Each has its own limit on time, since long walks can take seconds in all.
        notes.begin_case(move || format!("making walk {number} of {WALKS}"));
        strategy.new_tree(&mut runner).map(|tree| tree.current())
    });
    walks.collect::<Result<_, _>>().map_err(|why| format!("It could not make a walk: {why}"))
}

fn covers(name: &str, mut wanted: RangeInclusive<i32>, made: Vec<i32>) -> Verdict {
    if let Some(stray) = made.iter().find(|it| !wanted.contains(it)) {
        return Err(format!("It made a {name} of {stray}."));
    }
    let missing = wanted.find(|it| !made.contains(it));
    missing.map_or(Ok(()), |it| Err(format!("None of your {WALKS} walks has a {name} of {it}.")))
}

/// A walk of our own, with one version of the rule.
struct Outing {
    /// Where the version's bug happens, if it has one.
    bug: Option<&'static str>,
    version: MovedPaddle,
    width: i32,
    steps: Vec<i32>,
}

fn check_property(check: &mut Check, property: Property) {
    let hint = "Start at column `(width - 1) / 2`. Pass every step to the function that you were \
                given, with the column that it returned last.";
    check.example("The property takes the walk that it is given.", hint, || follows(property));

    let mut quiz = check.quiz(
        outings(),
        [stays, property],
        |property, it| property(it.version, it.width, &it.steps),
        |Outing { version, width, steps, .. }| {
            let columns = columns(*version, *width, steps);
            format!("width = {width}, steps = {steps:?}\nThe paddle was at columns {columns:?}.")
        },
    );
    let hint = "Columns 0 and `width - 1` are both on the board, and a walk may have no steps.";
    quiz.claim("The property passes the right version.", hint, |it| it.bug.is_none());
    let hint =
        "Columns -1 and `width` are both off the board. Test for both, after the last step too.";
    for (place, _) in PLANTED {
        let says = format!("The property catches a bug that happens {place}.");
        quiz.claim_about(&says, hint, |it| it.bug == Some(place) && it.ends_off_the_board(), holds);
    }
    let says = "The property catches a paddle that jumps far off the board.";
    let hint = "Every column outside `0..width` is off the board, not only -1 and `width`.";
    quiz.claim_about(says, hint, Outing::ends_off_the_board, holds);
    let says = "The property catches a paddle that leaves the board, and then comes back.";
    let hint = "Test the column after every step, and return `Err` at once.";
    quiz.claim_about(says, hint, |_| true, holds);
    let says = "A failed property says what happened.";
    let hint = "Whoever reads the failure needs the facts. Put the column in the message.";
    quiz.claim_about(says, hint, |_| true, is_silent);
}

/// Records the calls that the property makes, on walks that stay away from both ends.
fn follows(property: Property) -> Verdict {
    thread_local! {
        static CALLS: RefCell<Vec<[i32; 3]>> = const { RefCell::new(Vec::new()) };
    }
    let listening: MovedPaddle = |paddle, step, width| {
        CALLS.with_borrow_mut(|calls| calls.push([paddle, step, width]));
        moved_paddle(paddle, step, width)
    };
    let steps = [1, 1, 0, -1];
    [10, 9].into_iter().try_for_each(|width| {
        let gave_up = property(listening, width, &steps).is_err();
        let calls = CALLS.take();
        let mut due = columns(moved_paddle, width, &steps).into_iter().zip(steps);
        due.try_for_each(|(paddle, step)| {
            // Rejecting a correct walk is another fault, which the next step names.
            require(gave_up || calls.contains(&[paddle, step, width]), || {
                let call = format!("moved_paddle({paddle}, {step}, {width})");
                format!("width = {width}, steps = {steps:?}\nIt never called {call}.")
            })
        })
    })
}

/// Every short walk on the narrowest rows, a straight walk to each wall and back on every row, and
/// then a walk that meets a wall only after a long wait.
fn outings() -> Vec<Outing> {
    let short = every_list(&[1, -1, 0], 3).into_iter();
    let mut walks: Vec<Walk> = short.flat_map(|steps| [(2, steps.clone()), (3, steps)]).collect();
    for width in WIDTHS {
        for way in [1, -1] {
            let march = vec![way; width as usize];
            walks.extend([(width, march.clone()), (width, [march, vec![-way]].concat())]);
        }
    }
    walks.push((2, [vec![0; 300], vec![1, 1]].concat()));
    let faulty =
        PLANTED.into_iter().chain([FAR_OFF]).map(|(place, version)| (Some(place), version));
    let mut all = Vec::new();
    for (bug, version) in [(None, moved_paddle as MovedPaddle)].into_iter().chain(faulty) {
        all.extend(walks.iter().cloned().map(|(width, steps)| Outing {
            bug,
            version,
            width,
            steps,
        }));
    }
    all
}

impl Outing {
    fn ends_off_the_board(&self) -> bool {
        let end = columns(self.version, self.width, &self.steps).pop();
        end.is_some_and(|end| !(0..self.width).contains(&end))
    }
}

/// Where the paddle starts, and where it is after each step.
fn columns(version: MovedPaddle, width: i32, steps: &[i32]) -> Vec<i32> {
    let mut columns = vec![(width - 1) / 2];
    for &step in steps {
        columns.push(version(columns[columns.len() - 1], step, width));
    }
    columns
}

fn stays(version: MovedPaddle, width: i32, steps: &[i32]) -> Verdict {
    let is_on_the_board = columns(version, width, steps).iter().all(|it| (0..width).contains(it));
    require(is_on_the_board, || "(a message)".to_owned())
}
