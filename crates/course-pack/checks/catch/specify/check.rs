//! `catch/specify`

#[path = "bugs.rs"]
mod bugs;

use catch::{Catch, Config, Key};
use include_dir::{Dir, include_dir};
use lesson_kit::exercise::{Check, Exercise, Kind};
use lesson_kit::{Button, Document, Mistake, Planted, Replay, text};
use state_core::work::Work;
use state_core::{Game, Held, Input, Law, Step, require};

use crate::checks::catch::shared::extremes;

pub use bugs::planted;

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "catch/specify",
    title: "Write laws that catch eight planted bugs",
    hints: &[
        "Take one bug that got past, and watch its last tick. Is the world after it impossible? Then \
         write a law of states. Is it possible, but not as the next world? Then write a law of steps.",
        "Most laws of steps have the form \"if this happened, then that is true\". In Rust that is \
         `!this || that`. Remember that a restart may change everything.",
        "Three laws of states: the counters add up, the paddle is on the board, and play needs a \
         life. Five of steps: the paddle's speed, a counted ball is at the top, a missed ball was \
         out of reach, and nothing changes during a pause or after a quit.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &[
        ".laws",
        "Game::laws",
        "Catch::laws",
        ".step",
        ".rules",
        "catch::rules",
        "course_pack",
    ],
    kind: Kind::Alone,
};

const FOLDER: &str = "crates/course-pack/replays";
const REPLAYS: Dir = include_dir!("$CARGO_MANIFEST_DIR/replays");

/// A law that broke.
struct Breach {
    tick: u32,
    words: String,
}

/// Judges an answer.
pub fn check(check: &mut Check, laws: fn() -> Vec<Law<Catch>>) {
    let shown = Vec::from_iter(planted().iter().map(replay_of));
    let random = Vec::from_iter(catch::lesson::random_play().games(400).replays());

    let (rare, notes) = (rare_games(), check.clone());
    let (mut watched, all) = (None, shown.iter().chain(&rare).chain(&random));
    let hint = "The law forbids something that Catch allows. Think of a restart, a new ball, the tick \
                of a command, other configs, and the rounding of decimals.";
    check.example("The correct game keeps your laws.", hint, || {
        let laws = laws();
        let begun = all.inspect(|&replay| {
            let replay = replay.clone();
            notes.begin_case(move || replay.to_string());
        });
        let breaches =
            begun.filter_map(|replay| Some((first_breach(&laws, replay.game(), replay)?, replay)));
        let Some((breach, replay)) = breaches.min_by_key(|(breach, _)| breach.tick) else {
            return Ok(());
        };
        let mut correct = replay.clone();
        (correct.mistake, correct.about) = (None, String::new());
        correct.script.cut_at(breach.tick);
        let words = format!("{}\n\nIn this game:\n\n{correct}", breach.words);
        watched = Some((correct, breach.tick));
        Err(words)
    });

    let hint =
        "Watch the first one. What is true on that tick of the correct game, and false here?";
    check.example("Each planted bug breaks one of your laws.", hint, || {
        let laws = laws();
        let gets_past = |&(bug, own): &(&Mistake<Catch>, &Replay<Catch>)| {
            let breaks =
                |it: &Replay<Catch>| first_breach(&laws, &(bug.swap)(it.game().clone()), it);
            [own].into_iter().chain(&random).all(|replay| breaks(replay).is_none())
        };
        let bugs = planted();
        let escaped = Vec::from_iter(bugs.iter().zip(&shown).filter(gets_past));
        watched = escaped.first().map(|&(_, replay)| (replay.clone(), replay.script.ticks()));
        require(escaped.is_empty(), || {
            let list: String =
                escaped.iter().map(|&(bug, replay)| described(bug, replay)).collect();
            let (caught, all) = (bugs.len() - escaped.len(), bugs.len());
            format!("Your laws catch {caught} of {all}. These got past them:\n\n{list}")
        })
    });
    if let Some((replay, tick)) = watched {
        check.show(&replay, tick);
    }
}

/// What random play does not reach.
fn rare_games() -> Vec<Replay<Catch>> {
    let usual = Config::default;
    let scripted = [
        ("+right tick*3 -right restart tick", usual()),
        ("+left tick*3 pause tick*2 restart tick", usual()),
        ("tick*20", Config { lives: 5, ball_speed: 6000.0, spawns: vec![0.0], ..usual() }),
        ("+right tick*200", Config { paddle_speed: 100.0, ball_speed: 100.0, ..usual() }),
    ];
    let from_side_to_side = extremes().map(|config| ("+left tick*30 -left +right tick*90", config));
    let replay = |(script, config): (&str, Config)| {
        let config = toml::to_string(&config).expect("a config is a table");
        let file = format!("format = 1\ngame = 'catch'\nscript = '{script}'\n[config]\n{config}");
        file.parse().expect("the replay is valid")
    };
    scripted.into_iter().chain(from_side_to_side).map(replay).collect()
}

fn described(Mistake { name, does, .. }: &Mistake<Catch>, replay: &Replay<Catch>) -> String {
    let tick = replay.script.ticks();
    format!("{name}: {does}\n    cargo course lab --replay {FOLDER}/{name}.toml --tick {tick}\n")
}

pub(super) fn replay_of(bug: &Mistake<Catch>) -> Replay<Catch> {
    let file = REPLAYS.get_file(format!("{}.toml", bug.name)).and_then(|it| it.contents_utf8());
    let mut known = Planted::default();
    known.add(vec![bug.clone()]);
    let document = Document::parse(file.expect("each bug has a replay"));
    document.and_then(|it| Replay::from_document(it, &known)).expect("the replay is valid")
}

/// Plays the replay's keys in `game`, under these laws alone.
fn first_breach(laws: &[Law<Catch>], game: &Catch, replay: &Replay<Catch>) -> Option<Breach> {
    let (mut world, mut wishes) = (*replay.start(), Held::<Key>::default());
    for tick in 1..=replay.script.ticks() {
        for input in replay.script.inputs_after(tick - 1) {
            let input = match input {
                Input::Press(Button::Key(key)) if !wishes.down().contains(&key) => {
                    Input::Press(key)
                }
                Input::Release(Button::Key(key)) => Input::Release(key),
                _ => continue,
            };
            game.wish(&world, &mut wishes, input);
        }
        let (before, decision) = (world, game.decide(&world, &mut wishes));
        game.commit(&mut world, decision);

        let step =
            Step { before: &before, decision: &decision, after: &world, work: Work::default() };
        if let Some((law, why)) =
            laws.iter().find_map(|it| Some((it, it.judge_step(game, &step).err()?)))
        {
            let worlds = [before, world].map(|it| text::fields(&it));
            let worlds = text::side_by_side(&[("before", &worlds[0]), ("after", &worlds[1])]);
            let (name, action) = (law.name, decision.action);
            let words =
                format!("Your law `{name}` broke on tick {tick} ({action:?}): {why}\n\n{worlds}");
            return Some(Breach { tick, words: words.trim_end().to_owned() });
        }
    }
    None
}
