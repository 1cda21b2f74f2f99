//! `snake/hunt`

use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::{Mistake, Replay, text};
use snake::{Decision, Snake, rules};
use state_core::{Game, Verdict, require};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/hunt",
    title: "Hunt for the keys that show a hidden bug",
    hints: &[
        "Eating in a straight line works, and so does turning in open space. Bugs are common where \
         two rules apply on one tick.",
        "Stop with the head next to the food. Try a turn into the food, and a turn away from it.",
        "The first food is at `[17, 6]`, one row above the snake. Go right until the head is just \
         below it. Then turn up, and take one tick.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["lesson_kit::RandomPlay", "snake::lesson", "course_pack"],
    kind: Kind::Alone,
};

const THE_BUG: &str =
    "The bug: it looks for the food in the old direction, and then moves in the new one.";
const MOST_WORDS: usize = 200;
const MOST_TICKS: u32 = 2000;

/// The bug to be found.
pub fn planted() -> Mistake<Snake> {
    Mistake {
        name: "hunt",
        does: "That is for you to find out.",
        tempting: "It is right on nearly every tick.",
        swap: |mut game| {
            game.rules.plan = |config, state, heading, crashes| {
                let eats = state.food == Some(state.body.head().neighbour(state.direction));
                match rules::plan(config, state, heading, crashes) {
                    Decision::Move { heading, target, .. } => {
                        Decision::Move { heading, target, eats }
                    }
                    other => other,
                }
            };
            game
        },
    }
}

/// Judges an answer.
pub fn check(check: &mut Check, script: fn() -> &'static str) {
    let mut read = None;
    let hint =
        "The words are `up`, `down`, `left`, `right`, `tick` and `tick*N`, with spaces between.";
    check.example("The script can be read.", hint, || {
        read = Some(replay_of(script())?);
        Ok(())
    });
    let Some(replay) = read else { return };
    let (end, findings) = replay.run();

    let hint = "A key does nothing until a tick follows it. The bug needs a turn and the food on one tick.";
    check.example("The two games differ.", hint, || {
        let (state, ticks) = (end.correct().state(), end.ticks());
        require(!findings.is_empty(), || {
            let (board, fields) = (replay.game().picture(state), text::fields(state));
            format!("After {ticks} ticks, both games are still the same:\n\n{board}\n{fields}")
        })
    });
    let hint = "You have found the bug. Take out all that comes after that tick.";
    check.example("The script ends on the tick where the games first differ.", hint, || {
        let (parts, ticks) = (end.ticks(), replay.script.ticks());
        require(parts == ticks, || {
            format!("They differ after tick {parts}, but it has {ticks} ticks.")
        })
    });
    let hint = "You have found the bug. Now shrink the script by hand, as a property test would.";
    check.example("Every key in the script is needed.", hint, || needs_every_key(&replay));
    check.show(&replay, end.ticks());
    let [wrong, right] = [end.subject(), end.correct()].map(|it| replay.game().picture(it.state()));
    let boards = text::side_by_side(&[("with the bug", &wrong), ("correct", &right)]);
    check.advise(format!("{boards}\n{THE_BUG}"));
}

fn replay_of(script: &str) -> Result<Replay<Snake>, String> {
    require(script.split_whitespace().count() <= MOST_WORDS, || {
        format!("It has more than {MOST_WORDS} words.")
    })?;
    let file = format!("format = 1\ngame = 'snake'\nscript = {}", toml::Value::from(script));
    let mut replay = file.parse::<Replay<Snake>>().map_err(|error| error.message().to_owned())?;
    require(replay.script.ticks() <= MOST_TICKS, || {
        format!("It has more than {MOST_TICKS} ticks.")
    })?;
    replay.mistake = Some(planted());
    Ok(replay)
}

fn needs_every_key(replay: &Replay<Snake>) -> Verdict {
    let words = replay.script.words::<Snake>();
    for place in (0..words.len()).filter(|&place| !words[place].starts_with("tick")) {
        let rest = [&words[..place], &words[place + 1..]].concat().join(" ");
        require(replay_of(&rest)?.run().1.is_empty(), || {
            format!("The games also differ without the `{}`:\n\n{rest}", words[place])
        })?;
    }
    Ok(())
}
