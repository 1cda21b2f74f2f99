//! `catch/controls`

use std::collections::BTreeSet;

use catch::Key::{Left, Pause, Quit, Restart, Right};
use catch::lesson::random_play;
use catch::{Catch, Controls, Key, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, every_list, every_subset};

use crate::checks::catch::shared::{LIBRARY, RULE, SHORTCUTS};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "catch/controls",
    title: "Turn held keys and presses into controls",
    hints: &[
        "Do not go through the keys and ask what each does. Go through the fields of `Controls` \
         and ask what each needs.",
        "Each key needs only a yes or a no. Then neither the order of presses nor their number \
         can matter.",
        "A flag is `presses.contains(&key)`. A direction is that or `held.contains(&key)`. \
         `i32::from` makes a `bool` 0 or 1, and the axis is right minus left.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

const KEYS: [Key; 5] = [Right, Left, Pause, Restart, Quit];

struct Case {
    held: BTreeSet<Key>,
    presses: Vec<Key>,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Catch>) {
    let mut quiz = check.quiz(
        cases(),
        [rules::controls, swap(Catch::default()).rules.controls],
        |rule, it| rule(&it.held, &it.presses),
        |Case { held, presses }| format!("held = {held:?}, presses = {presses:?}"),
    );
    let one_way = |it: &Case| it.has_only(&[Left]) || it.has_only(&[Right]);
    let one_command = |it: &Case| [Pause, Restart, Quit].iter().any(|&key| it.has_only(&[key]));
    let flags = |_: &Case, it: &Controls| [it.pause, it.restart, it.quit];

    let hint = "With no keys the axis is 0 and every flag is false.";
    quiz.claim("No keys ask for nothing.", hint, |it| it.has_only(&[]));
    let hint =
        "A key that went down before the last tick is only in `held`. Left is -1 and right is 1.";
    quiz.claim("A held direction gives its axis.", hint, |it| one_way(it) && it.presses.is_empty());
    let hint = "A key that went down and up between two ticks is only in `presses`. Left is -1 and \
                right is 1.";
    quiz.claim("A quick tap gives its axis.", hint, |it| {
        one_way(it) && it.held.is_empty() && it.presses.len() == 1
    });
    let hint = "Ask whether each direction is there at all, not how often.";
    quiz.claim("A direction counts once, however often it comes.", hint, one_way);
    let hint = "Decide yes or no for each direction first, and then subtract left from right.";
    quiz.claim("Left and right cancel out.", hint, |it| it.has_only(&[Left, Right]));
    let hint =
        "Each flag says whether its own key is in `presses`, whether or not it is still held.";
    quiz.claim("A press of a command sets its own flag.", hint, |it| {
        one_command(it) && it.presses.len() == 1
    });
    let hint = "A flag says that the key was pressed. It is not a switch to flip.";
    quiz.claim("A second press leaves the flag set.", hint, |it| {
        one_command(it) && !it.presses.is_empty()
    });
    let hint = "A command happens once, on the tick after its press. Read it only from `presses`.";
    quiz.claim("A command that is only held sets no flag.", hint, one_command);
    let hint = "Report every command that was pressed. Choosing between them is the mode machine's \
                job.";
    quiz.claim_about("No key hides a command.", hint, |_| true, flags);
    quiz.claim("No command changes the axis.", hint, |_| true);
    check.games("Which keys were held, and which pressed?", &random_play(), swap);
}

/// Any keys held with up to two presses, then longer runs of presses, and then floods of one key.
fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for held in every_subset(&KEYS).into_iter().map(BTreeSet::from_iter) {
        let runs = every_list(&KEYS, if held.is_empty() { 4 } else { 2 });
        all.extend(runs.into_iter().map(|presses| Case { held: held.clone(), presses }));
    }
    for key in KEYS {
        let pauses = vec![Pause; 256];
        let floods =
            [vec![key; 256], [&pauses[..], &[key]].concat(), [&[key], &pauses[..]].concat()];
        all.extend(floods.map(|presses| Case { held: BTreeSet::new(), presses }));
    }
    all
}

impl Case {
    fn has_only(&self, keys: &[Key]) -> bool {
        self.presses.iter().chain(&self.held).all(|key| keys.contains(key))
    }
}
