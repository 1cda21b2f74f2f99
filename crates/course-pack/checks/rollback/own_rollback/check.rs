//! `rollback/own-rollback`

#[path = "story.rs"]
mod story;

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, Kind};
use proptest::prelude::*;
use rollback::Duel;
use rollback::Push::{Down, Stay, Up};

use self::story::{About, Beat, Fate, judge, shortest_failure};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "rollback/own-rollback",
    title: "Build rollback, for a network that loses things",
    hints: &[
        "First make it right, and then cheap. Keep your own pushes in one `Vec`, and the other player's in a second. \
         `court` can then play the whole game from the start.",
        "A push in a message belongs to the tick `first_tick + place`. Add it to your list only if that tick is the next \
         one that you lack. Keep the highest `heard` that you have seen, and send your pushes from there on.",
        "To make it cheap, keep the court after the last confirmed tick. Step it once for each new push of the other \
         player. `court` copies it, and plays only the ticks after it.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &[
        "rollback::peers",
        "rollback::Link",
        "rollback::Duel",
        "rollback::lesson",
        "course_pack",
    ],
    kind: Kind::Rule { game: "rollback::Duel" },
};

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Duel>) {
    let new_peer = swap(Duel::default()).rollback;
    let mut claim = |says, hint, about, fates: &[Fate]| {
        check.example(says, hint, || shortest_failure(new_peer, about, fates));
    };
    let (lost, soon, late) = (Fate::LOST, Fate::after(1), Fate::after(3));
    let hint = "Step on every tick, with `Push::Stay` for the other player. Put your own push in your player's place.";
    claim("With no mail, a machine plays its own pushes at once.", hint, About::Courts, &[lost]);
    let says = "A message has this tick's push, and exactly the earlier ones that the other has not said that it has.";
    let hint = "Send from the highest `heard` that you have received. Take this tick's mail before you write the message.";
    claim(says, hint, About::Messages, &[soon, lost]);
    let says =
        "A push that arrives counts on its own tick, and is the guess for the ticks after it.";
    let hint = "Go back to the court before that tick, and play on to the present. Earlier guesses change too.";
    claim(says, hint, About::Courts, &[soon]);
    claim(says, hint, About::Courts, &[Fate::after(2)]);
    let hint = "A later message has the lost pushes too. Take every push that you lack, and not only the last.";
    claim("A lost message does no harm.", hint, About::Both, &[soon, lost]);
    let hint = "An old message has nothing new. It must not shorten your list, change your guess or lower your count of what was heard.";
    let says = "A message that arrives after a newer one changes nothing.";
    claim(says, hint, About::Both, &[soon, late]);
    let story =
        [soon, late, soon, lost, soon].map(|fate| Beat { pushes: [Stay; 2], fates: [fate, soon] });
    check.example(says, hint, || judge(new_peer, About::Both, &story));
    let story = [soon, soon, soon, late, soon, soon, soon, soon]
        .map(|fate| Beat { pushes: [Up; 2], fates: [fate, soon] });
    for skipped in 0..2 {
        check.example(says, hint, || judge(new_peer, About::Both, &story[skipped..]));
    }
    let hint = "Several messages may arrive on one tick. Skip the pushes that you have already.";
    check.example("A message that arrives twice counts once.", hint, || {
        shortest_failure(new_peer, About::Both, &[soon, Fate([Some(1), Some(2)])])
    });

    let hint = "Keep the court after the last confirmed tick, and play on from there.";
    check.example("When messages take 5 ticks, a tick makes at most 20 steps.", hint, || {
        let beat = |tick: usize| Beat {
            pushes: [[Up, Down, Stay][tick % 3], [Down, Up][tick / 7 % 2]],
            fates: [Fate::after(5); 2],
        };
        judge(new_peer, About::Steps, &Vec::from_iter((0..600).map(beat)))
    });
    let says = "Both machines end as the game with no network does, whatever the network has done.";
    let hint = "Follow the story by hand. Which pushes has each machine got after each tick?";
    check.example(
        "After a long silence, a message still has every push that is missing.",
        "Give a message no limit.",
        || {
            let silence = |tick: usize| Beat {
                pushes: [[Up, Down][tick / 9 % 2]; 2],
                fates: [if tick < 300 { lost } else { soon }; 2],
            };
            judge(new_peer, About::Both, &Vec::from_iter((0..303).map(silence)))
        },
    );
    let delay = || prop::option::weighted(0.7, 1..=6_usize);
    let fate = || {
        (delay(), prop::option::weighted(0.2, 1..=9_usize)).prop_map(|(one, two)| Fate([one, two]))
    };
    let push = || prop::sample::select(&[Stay, Up, Down][..]);
    let beat =
        ([push(), push()], [fate(), fate()]).prop_map(|(pushes, fates)| Beat { pushes, fates });
    check.cases(says, hint, prop::collection::vec(beat, 0..30), |story| {
        let calm = Beat { pushes: [Stay; 2], fates: [soon; 2] };
        judge(new_peer, About::Both, &[&story[..], &[calm; 2]].concat())
    });
    check.games(hint, &rollback::lesson::random_play().games(40), swap);
}
