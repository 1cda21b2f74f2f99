//! `timers/chart`

use lesson_kit::exercise::{Check, Exercise, Kind, every_list};
use proptest::prelude::*;
use state_core::{Verdict, require};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "timers/chart",
    title: "Keep the average and the maximum of a moving window",
    hints: &[
        "Keep the samples in a deque, and their sum in a `u64`. Correct the sum when a sample comes, and \
         when one leaves.",
        "Keep a second deque with only the samples that can still become the maximum. Its oldest is then \
         the maximum.",
        "A new sample first removes every smaller one from the new end of that deque. Equal ones stay. \
         When a sample leaves the window, remove it from the old end too, if it is there.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["timers::Chart", "course_pack"],
    kind: Kind::Alone,
};

const LONGEST: u32 = 100_000;

/// An average and a maximum.
pub type Reading = (f64, u32);

/// From a length and the samples: the average and the maximum at the start, and after each sample.
pub type Answer = fn(usize, &[u32]) -> Vec<Reading>;

/// Gives the samples to a chart of any design.
pub fn run<T>(
    mut chart: T,
    samples: &[u32],
    push: fn(&mut T, u32),
    read: fn(&T) -> Reading,
) -> Vec<Reading> {
    let mut readings = vec![read(&chart)];
    for &sample in samples {
        push(&mut chart, sample);
        readings.push(read(&chart));
    }
    readings
}

/// Judges an answer.
pub fn check(check: &mut Check, answer: Answer) {
    let both = |expected: Reading, actual: Reading| {
        is_near(expected.0, actual.0) && expected.1 == actual.1
    };
    let mut claim = |says, hint, lists: Vec<Vec<u32>>, agree: fn(Reading, Reading) -> bool| {
        let judge_all = |samples: &Vec<u32>| {
            (1..=3).try_for_each(|length| judge(answer, length, samples, agree))
        };
        check.example(says, hint, || lists.iter().try_for_each(judge_all));
    };
    claim("With no sample, both are 0.", "Do not divide by 0.", vec![vec![]], both);
    let hint =
        "Take a sample that leaves out of the sum. Divide by how many there are now, as decimals.";
    let small = every_list(&[1, 2, 4], 5);
    claim("The average is that of the samples in the window.", hint, small.clone(), |a, b| {
        is_near(a.0, b.0)
    });
    let hint = "When the largest sample leaves, the next largest takes its place. That may be an equal one.";
    claim("The maximum is that of the samples in the window.", hint, small, both);
    let hint = "A sum of `u32`s needs a `u64`. An `f32` has only seven digits.";
    claim("A sample may be any `u32`.", hint, every_list(&[u32::MAX, 0, 1], 4), both);
    let cases = (1..12_usize, prop::collection::vec(0..9_u32, 0..40));
    let hint = "Follow your code by hand, for the samples that are shown.";
    check.cases("It is right for any samples.", hint, cases, |(length, samples)| {
        judge(answer, *length, samples, both)
    });

    let says = "On average, a call costs about the same for any `length`.";
    let hint = "Do not add up or search the window, even only when the maximum leaves: if the samples \
                fall, it leaves every time.";
    let count = 2 * LONGEST;
    for samples in
        [Vec::from_iter((0..count).rev()), Vec::from_iter(0..count), vec![7; count as usize]]
    {
        let mut last = (0.0, 0);
        check.huge_example(says, hint, || {
            last = answer(LONGEST as usize, &samples)[count as usize];
            Ok(())
        });
        check.example(
            "The window may hold 100,000 samples.",
            "Keep `length` as it is given.",
            || {
                let (first, expected) = (samples[0], scan(&samples[LONGEST as usize..]));
                let given = format!(
                    "{count} samples go evenly from {first} to {}.",
                    samples[count as usize - 1]
                );
                require(both(expected, last), || contrast(&given, expected, last))
            },
        );
    }
}

fn contrast(given: &str, expected: Reading, actual: Reading) -> String {
    let words = |(average, maximum): Reading| format!("average {average}, maximum {maximum}");
    format!("{given}\n\nexpected  {}\nyours     {}", words(expected), words(actual))
}

fn judge(
    answer: Answer,
    length: usize,
    samples: &[u32],
    agree: fn(Reading, Reading) -> bool,
) -> Verdict {
    answer(length, samples).into_iter().enumerate().try_for_each(|(end, actual)| {
        let expected = scan(&samples[end.saturating_sub(length)..end]);
        require(agree(expected, actual), || {
            let given = format!(
                "The length is {length}. The samples are {:?}, the newest last.",
                &samples[..end]
            );
            contrast(&given, expected, actual)
        })
    })
}

fn scan(window: &[u32]) -> Reading {
    let sum: f64 = window.iter().fold(0.0, |sum, &it| sum + f64::from(it));
    (sum / window.len().max(1) as f64, window.iter().copied().max().unwrap_or(0))
}

fn is_near(expected: f64, actual: f64) -> bool {
    (expected - actual).abs() <= 1e-9 * expected.max(1.0)
}
