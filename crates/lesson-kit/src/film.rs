//! A replay as plain data, one shot for each key and each tick. Figures are made of it.

use serde::{Deserialize, Serialize};

use crate::data::{Data, path_to};
use crate::view::{Canvas, Halt, Moment};
use crate::{Fault, Lesson, Outcome, Playthrough, Replay, Trial, compare, panics, text};

/// A longer film keeps only its end.
const MOST_SHOTS: usize = 40;
const LONGEST_VALUE: usize = 160;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Film {
    pub shots: Vec<Shot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// How many ticks have passed.
    pub tick: u32,
    /// The key that has just come, as a script spells it. `None` after a tick, and at the start.
    pub key: Option<String>,
    /// How many keys have come since that tick, with this one.
    #[serde(default)]
    pub keys: u32,
    /// The game's. If it plays by a swapped rule, the correct game's comes second.
    pub sides: Vec<GameShot>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameShot {
    pub canvas: Canvas,
    pub text_picture: String,
    pub status: String,
    pub waiting: Vec<String>,
    pub held: Vec<String>,
    /// The decision, and what became of each press that has just been settled.
    pub news: Vec<String>,
    /// Each by its path, such as `ball.y`.
    pub fields: Vec<(String, String)>,
    /// The name of each broken law, and all that is wrong in words.
    pub broken_laws: Vec<String>,
    pub faults: Vec<String>,
}

impl Film {
    /// From one tick to another, or to the first panic.
    pub fn of<G: Lesson>(replay: &Replay<G>, first: u32, last: u32) -> Self {
        let first = first.max(last.saturating_sub(MOST_SHOTS as u32));
        let mut trial = Trial::new(replay);
        trial.play_until(first, &replay.script);
        let mut shots = vec![Shot::of(&trial, None)];
        let has_panicked = |trial: &Trial<G>| {
            trial.findings().iter().any(|it| matches!(it.fault, Fault::Panic(_)))
        };
        while trial.ticks() < last && !has_panicked(&trial) {
            for (keys, word) in (1..).zip(replay.script.words_after(trial.ticks())) {
                let before = trial.clone();
                word.inputs().for_each(|input| trial.input(input));
                let key = Some(word.spelled::<G>());
                shots.push(Shot { key, keys, ..Shot::of(&trial, Some(&before)) });
            }
            let before = trial.clone();
            trial.tick();
            shots.push(Shot::of(&trial, Some(&before)));
        }
        Self { shots: shots.split_off(shots.len().saturating_sub(MOST_SHOTS)) }
    }
}

impl Shot {
    fn of<G: Lesson>(now: &Trial<G>, before: Option<&Trial<G>>) -> Self {
        let mut sides = vec![GameShot::of(now.subject(), before.map(Trial::subject))];
        sides.extend(now.twin().map(|twin| GameShot::of(twin, before.and_then(Trial::twin))));
        for fault in faults(now) {
            if let Fault::Law { name, .. } = fault {
                sides[0].broken_laws.push(name.to_owned());
            }
            sides[0].faults.push(text::abridged(&fault.to_string(), 400));
        }
        Self { tick: now.ticks(), key: None, keys: 0, sides }
    }
}

/// All that is wrong at this moment. A trial keeps only the twins' first difference.
fn faults<G: Lesson>(now: &Trial<G>) -> impl Iterator<Item = Fault> {
    let (actual, expected) = (now.subject().state(), now.correct().state());
    let differs = now.twin().is_some() && actual != expected;
    let difference = differs.then(|| compare::between_states(expected, actual, G::SETS)).flatten();
    let found = now.findings().iter().map(|finding| finding.fault.clone());
    found.filter(|fault| !matches!(fault, Fault::Differs(_))).chain(difference.map(Fault::Differs))
}

impl GameShot {
    fn of<G: Lesson>(now: &Playthrough<G>, before: Option<&Playthrough<G>>) -> Self {
        // A student's own drawing may panic.
        let mut side = panics::catch(|| Self::drawn(now)).unwrap_or_default();
        side.waiting = now.waiting().take(8).map(|it| it.word::<G>()).collect();
        side.held = now.held().iter().take(8).map(|it| it.word::<G>()).collect();
        side.news = before.map(|before| news(before, now)).unwrap_or_default();
        add_fields("", &Data::of(now.state()), &mut side.fields);
        side
    }

    fn drawn<G: Lesson>(play: &Playthrough<G>) -> Self {
        let (view, game, state) = (G::view(), play.game(), play.state());
        let status = (view.status)(game, state);
        let halt = match status.halt {
            Some(Halt::Won(words) | Halt::Lost(words)) => words,
            Some(Halt::Drawn) => "A draw.".to_owned(),
            Some(Halt::Paused) => "Paused.".to_owned(),
            Some(Halt::Quit) => "The player quit.".to_owned(),
            None => String::new(),
        };
        Self {
            canvas: (view.draw)(&Moment::new(game, state)),
            text_picture: text::abridged(&game.picture(state), 2000),
            status: match in_one_line(&status.score) {
                score if halt.is_empty() => score,
                score if halt.starts_with(&score) => halt,
                score => format!("{score} · {halt}"),
            },
            ..Self::default()
        }
    }
}

/// A view separates the items of its status by several spaces, which a page would show as one.
fn in_one_line(status: &str) -> String {
    let items = status.split("  ").map(str::trim).filter(|item| !item.is_empty());
    Vec::from_iter(items).join(" · ")
}

fn news<G: Lesson>(before: &Playthrough<G>, now: &Playthrough<G>) -> Vec<String> {
    let decided = || match before.preview() {
        Some(decision) => before.game().describe(&decision),
        None => "Start a new game.".to_owned(),
    };
    let decision = (now.ticks() > before.ticks()).then(|| panics::catch(decided).ok()).flatten();
    let is_new = |entry: &&_| before.journal().recent().all(|old| old != *entry);
    let fates = now.journal().recent().filter(is_new).filter_map(|entry| {
        let word = entry.button.word::<G>();
        match entry.outcome {
            Outcome::Committed(_) => Some(format!("`{word}` is used.")),
            Outcome::Immediate => Some(format!("`{word}` acts at once, with no tick.")),
            Outcome::Dropped(why) => Some(format!("`{word}` is dropped: {why}.")),
            Outcome::Replaced => Some(format!("`{word}` is replaced.")),
            Outcome::Queued => None,
        }
    });
    decision.into_iter().chain(fates).collect()
}

fn add_fields(path: &str, data: &Data, fields: &mut Vec<(String, String)>) {
    match data {
        Data::Table(parts) | Data::Variant(parts) => parts.iter().for_each(|(name, part)| {
            add_fields(&path_to(path, name), part, fields);
        }),
        _ => {
            let name = if path.is_empty() { "state" } else { path };
            fields.push((name.to_owned(), text::abridged(&data.to_string(), LONGEST_VALUE)));
        }
    }
}
