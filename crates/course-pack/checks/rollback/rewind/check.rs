//! `rollback/rewind`

use lesson_kit::exercise::{Check, Exercise, Kind, bytes_taken_by};
use proptest::prelude::*;
use rollback::{Court, Push};
use state_core::{Dice, Verdict, require, work};

use self::Order::{At, Back, Record};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "rollback/rewind",
    title: "Rewind, from snapshots and pushes",
    hints: &[
        "Keeping every court takes too much memory, and keeping only the start takes too many steps. Keep every \
         pair of pushes, and some of the courts.",
        "Keep the courts of ticks 0, 50, 100 and so on in a `Vec`. For any tick, `tick / 50` is then the place of the \
         one to begin from. `go_back` must shorten both lists: `truncate` does that.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["lesson_kit::Timeline", "course_pack"],
    kind: Kind::Alone,
};

const MOST_STEPS: u64 = 100;
const LONGEST: usize = 20_000;
/// Not the usual one, which an answer might assume.
const START: Court = Court { paddles: [5, 20], ..Court::START };

/// One call of a history.
#[derive(Clone, Copy)]
pub enum Call {
    /// `record`
    Record([Push; 2]),
    /// `court_at`
    CourtAt(usize),
    /// `go_back`
    GoBack(usize),
}

/// A history of any design.
pub type Calls = Box<dyn FnMut(Call) -> Option<Court>>;
/// Makes one from a start.
pub type Answer = fn(Court) -> Calls;

/// Hides the type of a history.
pub fn boxed<T: 'static>(
    mut history: T,
    record: fn(&mut T, [Push; 2]),
    court_at: fn(&T, usize) -> Court,
    go_back: fn(&mut T, usize),
) -> Calls {
    Box::new(move |call| {
        match call {
            Call::Record(pushes) => record(&mut history, pushes),
            Call::CourtAt(tick) => return Some(court_at(&history, tick)),
            Call::GoBack(tick) => go_back(&mut history, tick),
        }
        None
    })
}

/// A tick past the present counts as the present.
#[derive(Clone, Copy, Debug)]
enum Order {
    /// So many ticks, with random pushes.
    Record(usize),
    At(usize),
    Back(usize),
}

/// Judges an answer.
pub fn check(check: &mut Check, answer: Answer) {
    let mut claim = |says, hint, most_steps, stories: &mut dyn Iterator<Item = Vec<Order>>| {
        check.example(says, hint, || {
            stories.map(|it| judge(answer, &it, most_steps)).find(Result::is_err).unwrap_or(Ok(()))
        });
    };
    let every = |ticks: std::ops::RangeInclusive<usize>| Vec::from_iter(ticks.map(At));
    let says = "`court_at` gives the start, with the first so many pushes played on it.";
    let hint = "Tick 0 has had no push. Look closely at the tick of a snapshot, and at the one before and after it.";
    let at_the_present = (0..=210).flat_map(|tick| [At(tick), Record(1)]).collect();
    claim(
        says,
        hint,
        u64::MAX,
        &mut [
            vec![At(0), Record(1), At(1), At(0)],
            [vec![Record(210)], every(0..=210)].concat(),
            at_the_present,
        ]
        .into_iter(),
    );
    let says = "After `go_back`, the next `record` follows that tick, and the old future is gone.";
    let hint = "Forget the pushes after that tick, and the snapshots after it. Keep a snapshot of that very tick.";
    let story = |tick| {
        vec![
            Record(230),
            Back(tick),
            At(tick),
            Record(1),
            At(tick + 1),
            Record(110),
            At(tick + 111),
        ]
    };
    claim(says, hint, u64::MAX, &mut (0..=130).chain([200, 230]).map(story));
    let says = "No call makes more than 100 steps.";
    let hint = "Begin at the nearest snapshot, also when you make a new one or go back.";
    let long = [
        vec![Record(LONGEST)],
        every(LONGEST - 210..=LONGEST),
        every(0..=210),
        every(9000..=9210),
        vec![Back(15_099), Record(300), At(15_399)],
    ];
    claim(
        says,
        hint,
        MOST_STEPS,
        &mut [[vec![Record(450)], every(0..=450)].concat(), long.concat()].into_iter(),
    );

    check.example(
        "Recording takes at most 20 bytes a tick.",
        "Keep only one court in every 50 or so.",
        || {
            let bytes = bytes_taken_by(|| {
                let mut history = answer(START);
                (0..LONGEST).for_each(|_| _ = history(Call::Record([Push::Up, Push::Down])));
            });
            require(bytes <= 20 * LONGEST as u64, || {
                format!("For {LONGEST} ticks, it took {bytes} bytes.")
            })
        },
    );

    let order = prop_oneof![
        (1..120_usize).prop_map(Record),
        (0..250_usize).prop_map(At),
        (0..250_usize).prop_map(Back)
    ];
    let (says, hint) = (
        "It is right for any order of calls.",
        "Follow your code by hand, for the calls that are shown.",
    );
    check.cases(says, hint, prop::collection::vec(order, 0..8), |orders| {
        judge(answer, &[&orders[..], &[At(LONGEST)]].concat(), MOST_STEPS)
    });
}

fn judge(answer: Answer, orders: &[Order], most_steps: u64) -> Verdict {
    let (mut history, mut courts, mut dice) = (answer(START), vec![START], Dice::new(0));
    let mut story = Vec::new();
    for &order in orders {
        let present = courts.len() - 1;
        let mut push = || [Push::Stay, Push::Up, Push::Down][dice.roll(3)];
        let (words, calls) = match order {
            Record(count) => (
                format!("record(..) × {count}"),
                Vec::from_iter((0..count).map(|_| Call::Record([push(), push()]))),
            ),
            At(tick) => {
                (format!("court_at({})", tick.min(present)), vec![Call::CourtAt(tick.min(present))])
            }
            Back(tick) => {
                (format!("go_back({})", tick.min(present)), vec![Call::GoBack(tick.min(present))])
            }
        };
        for call in calls {
            let (actual, work) = work::count(|| history(call));
            let told = || {
                format!("The history has had these calls:\n\n{}{words}\n\nThe last", tidy(&story))
            };
            require(work.looks <= most_steps, || format!("{} made {} steps.", told(), work.looks))?;
            match (call, actual) {
                (Call::Record(pushes), _) => courts.push(courts[courts.len() - 1].step(pushes)),
                (Call::GoBack(tick), _) => courts.truncate(tick + 1),
                (Call::CourtAt(tick), Some(actual)) if actual != courts[tick] => {
                    return Err(format!(
                        "{} gives:\n\nexpected  {:?}\nyours     {actual:?}",
                        told(),
                        courts[tick]
                    ));
                }
                (Call::CourtAt(_), _) => {}
            }
        }
        story.extend((!matches!(order, At(_))).then_some(words));
    }
    Ok(())
}

/// A line for each, or one for many single ticks.
fn tidy(story: &[String]) -> String {
    let line = |run: &[String]| match run {
        [first, _, ..] => format!("{}\n", first.replace("× 1", &format!("× {}", run.len()))),
        _ => format!("{}\n", run[0]),
    };
    story.chunk_by(|a, b| a == b && a.ends_with("× 1")).map(line).collect()
}
