//! Makes up replay files, sound and unsound, to test whatever reads, runs or draws them.

use state_core::Dice;
use toml::{Table, Value};

use super::Replay;
use crate::lesson::config_fields;
use crate::{Lesson, Timeline, data, text};

const WHOLE: [i64; 16] = {
    let (int, unsigned) = (i32::MAX as i64, u32::MAX as i64);
    [
        0,
        1,
        2,
        3,
        4,
        5,
        -1,
        64,
        2048,
        2049,
        int,
        -int - 1,
        unsigned,
        unsigned + 1,
        i64::MAX,
        i64::MIN,
    ]
};
const DECIMAL: [f64; 12] = [
    0.0,
    -0.0,
    0.5,
    1e-7,
    5e-324,
    1e-300,
    1e16,
    1e300,
    f64::MAX,
    f64::MIN,
    f64::INFINITY,
    f64::NAN,
];
const WORDS: [&str; 13] = [
    "none", "playing", "over", "won", "paused", "quit", "up", "down", "left", "right", "latest",
    "QUEUE", "",
];
const JUNK: [&str; 20] = [
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'''",
    "=",
    ",",
    ".",
    "#",
    "\n",
    "\r",
    "\\",
    "-",
    "*",
    "\0",
    "\u{1b}[2J",
    "İ",
    "99999999999999999999",
    "1979-05-27",
];

/// An endless supply of a game's shipped replays with things changed: extreme numbers, a `[start]`
/// taken from the middle of a game, any mistake, new keys and broken TOML. Many are still valid.
/// One seed always gives the same files.
///
/// # Panics
/// If the game ships no replay, or one that cannot be read.
pub fn damaged_replays<G: Lesson>(seed: u64) -> impl Iterator<Item = String> {
    let mut dice = Dice::new(seed);
    let files = G::REPLAYS.files().filter_map(|file| file.contents_utf8());
    let originals: Vec<Table> = files.flat_map(with_later_starts::<G>).collect();
    std::iter::repeat_with(move || {
        let mut file = pick(&originals, &mut dice);
        for _ in 0..=dice.roll(3) {
            change::<G>(&mut file, &mut dice);
        }
        let text = file.to_string();
        if dice.roll(5) == 0 { garbled(&text, &mut dice) } else { text }
    })
}

/// The file with all of its config spelt out, and copies that start from some of its states.
fn with_later_starts<G: Lesson>(text: &str) -> Vec<Table> {
    let table = |text: &str| text.parse::<Table>().expect("the text should be TOML");
    let replay: Replay<G> = text.parse().expect("a shipped replay should be valid");
    let mut file = table(text);
    file.insert("config".into(), table(&data::lines(&config_fields(replay.game()))).into());

    let mut timeline = Timeline::new(replay);
    let mut files = vec![file.clone(), file.clone()];
    for tick in [timeline.end() / 2, timeline.end()] {
        timeline.jump(tick);
        file.insert("start".into(), table(&text::fields(timeline.now().correct().state())).into());
        files.push(file.clone());
    }
    files
}

fn change<G: Lesson>(file: &mut Table, dice: &mut Dice) {
    let mistakes = G::mistakes();
    match dice.roll(8) {
        0 | 1 if !mistakes.is_empty() => {
            file.insert("mistake".into(), pick(&mistakes, dice).name.into());
        }
        0..=2 => {
            let old = file.get("script").and_then(Value::as_str).filter(|_| dice.roll(2) == 0);
            let script = format!("{}\n{}", old.unwrap_or_default(), script::<G>(dice));
            file.insert("script".into(), script.into());
        }
        _ => {
            let name = pick(&["config", "config", "start", "start", "expect"], dice);
            file.get_mut(name).into_iter().for_each(|table| change_within(table, dice));
        }
    }
}

fn script<G: Lesson>(dice: &mut Dice) -> String {
    let keys: Vec<String> = G::default().keys().into_iter().map(G::key_word).collect();
    let words = (0..dice.roll(60)).map(|_| match dice.roll(100) {
        0 => pick(&JUNK, dice).to_owned(),
        1 => format!("tick*{}", pick(&WHOLE, dice)),
        2 => format!("r{}c{}", pick(&WHOLE, dice), pick(&WHOLE, dice)),
        3..6 => "restart".to_owned(),
        6..50 => format!("tick*{}", 1 + dice.roll(4)),
        _ => pick(&["", "", "", "+", "-"], dice).to_owned() + &pick(&keys, dice),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn change_within(value: &mut Value, dice: &mut Dice) {
    let is_gentle = dice.roll(2) == 0;
    match value {
        _ if dice.roll(25) == 0 => *value = anything(dice),
        Value::Table(fields) if !fields.is_empty() => {
            let name = pick(&Vec::from_iter(fields.keys().cloned()), dice);
            match dice.roll(8) {
                0 => drop(fields.remove(&name)),
                _ => change_within(&mut fields[&name], dice),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let place = dice.roll(items.len());
            match dice.roll(8) {
                0 => items.truncate(place),
                1 => items.push(items[place].clone()),
                _ => change_within(&mut items[place], dice),
            }
        }
        Value::Integer(whole) if is_gentle => {
            *whole = whole.saturating_add(dice.roll(7) as i64 - 3);
        }
        Value::Integer(whole) => *whole = pick(&WHOLE, dice),
        Value::Float(decimal) if is_gentle => {
            *decimal *= pick(&[0.01, 0.5, 1.000_000_01, 30.0], dice);
        }
        Value::Float(decimal) => *decimal = pick(&DECIMAL, dice),
        Value::Boolean(truth) => *truth = !*truth,
        Value::String(word) => *word = pick(&WORDS, dice).to_owned(),
        _ => *value = anything(dice),
    }
}

fn anything(dice: &mut Dice) -> Value {
    match dice.roll(6) {
        0 => pick(&WHOLE, dice).into(),
        1 => pick(&DECIMAL, dice).into(),
        2 => pick(&WORDS, dice).into(),
        3 => true.into(),
        4 => Table::from_iter([("x".into(), anything(dice))]).into(),
        _ => (0..dice.roll(4)).map(|_| anything(dice)).collect::<Vec<_>>().into(),
    }
}

/// `text` with a few characters cut out, and junk in their place.
fn garbled(text: &str, dice: &mut Dice) -> String {
    let start = text.floor_char_boundary(dice.roll(text.len()));
    let end = text.floor_char_boundary(start + dice.roll(6));
    [&text[..start], pick(&JUNK, dice), &text[end..]].concat()
}

fn pick<T: Clone>(choices: &[T], dice: &mut Dice) -> T {
    choices[dice.roll(choices.len())].clone()
}
