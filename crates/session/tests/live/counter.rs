//! A student's game, in all the states of repair that the tests need.

use std::io::Write;
use std::process::Command;
use std::time::Duration;
use std::{env, fmt, process, thread};

use lesson_kit::{Lesson, NoConfig, StartTable};
use serde::Serialize;
use session::Catalog;
use session::live::Program;
use state_core::{Fate, Game, Input, Latest, Law};

const EDIT: &str = "COUNTER_EDIT";
/// Each edit that goes wrong does so on the tick that takes the count past this.
pub(crate) const BRINK: i64 = 6;
const PAST_EVERY_LIMIT: Duration = Duration::from_secs(13);

pub(crate) fn program(edit: &'static str) -> Program {
    Program::new(move || {
        let mut child = Command::new(env::current_exe().expect("a test is a program"));
        child
            .args(["--exact", "counter::child", "--ignored", "--nocapture", "--quiet"])
            .env(EDIT, edit);
        child
    })
}

#[test]
#[ignore = "the other tests start it"]
fn child() {
    assert!(env::var(EDIT).is_ok(), "this is not a test of its own");
    if is("is scanned for viruses") {
        thread::sleep(PAST_EVERY_LIMIT);
    }
    session::live::serve(|| {
        while is("never starts") {
            thread::park();
        }
        let mut catalog = Catalog::default();
        catalog.add::<catch::Catch>();
        catalog.add::<mastery::Life>();
        catalog.add::<Counter>();
        catalog
    })
}

fn is(edit: &str) -> bool {
    env::var(EDIT).is_ok_and(|it| it == edit)
}

/// It counts ticks. Up adds ten more, and Down takes ten away.
#[derive(Clone, Debug, Default)]
struct Counter;

#[derive(Clone, Debug, PartialEq, Serialize)]
struct State {
    count: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    newer_field: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Up,
    Down,
}

impl fmt::Debug for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Up => "Up",
            Self::Down if is("renames a key") => "Left",
            Self::Down => "Down",
        })
    }
}

impl Game for Counter {
    type State = State;
    type Key = Key;
    type Wishes = Latest<Key>;
    type Decision = i64;

    fn start(&self) -> State {
        assert!(!is("cannot start"), "no start");
        State { count: 0, newer_field: is("adds a field").then_some(1) }
    }

    fn wish(&self, _: &State, wishes: &mut Latest<Key>, input: Input<Key>) -> Fate {
        match input {
            Input::Press(Key::Down) if is("exits on a key") => leave(),
            Input::Press(key) => wishes.keep(key),
            Input::Release(_) => Fate::Kept,
        }
    }

    fn decide(&self, state: &State, wishes: &mut Latest<Key>) -> i64 {
        if is("prints") {
            print!("count ");
            eprintln!();
            println!("{}", state.count);
        }
        if state.count == BRINK {
            go_wrong();
        }
        match wishes.take() {
            Some(Key::Up) if is("jumps higher") => 21,
            Some(Key::Up) => 11,
            Some(Key::Down) => -9,
            None => 1,
        }
    }

    fn commit(&self, state: &mut State, more: i64) {
        state.count += more;
    }

    fn picture(&self, state: &State) -> String {
        if is("exits in its picture") && state.count > BRINK {
            leave();
        }
        state.count.to_string()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl Lesson for Counter {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        vec![Key::Up, Key::Down]
    }
}

#[expect(clippy::disallowed_methods, reason = "students do it")]
fn leave() -> ! {
    process::exit(0)
}

fn go_wrong() {
    let mut hoard = Vec::new();
    match env::var(EDIT).unwrap_or_default().as_str() {
        "panics" => panic!("too far"),
        "loops" => loop {
            println!("round and round");
        },
        "reads its input" => drop(std::io::stdin().read_line(&mut String::new())),
        "sleeps in a loop" => loop {
            thread::sleep(Duration::from_millis(20));
        },
        "gets no processor" => {
            let seconds = PAST_EVERY_LIMIT.as_secs();
            let script = format!("kill -STOP $PPID; sleep {seconds}; kill -CONT $PPID");
            Command::new("sh").args(["-c", &script]).status().expect("there is a shell");
        }
        "hoards" => loop {
            hoard.push(vec![1u8; 1 << 20]);
        },
        "recurses" => drop(deeper(0)),
        "exits" => leave(),
        "aborts" => process::abort(),
        "floods" => (0..100_000).for_each(|line| println!("{line} {}", "é".repeat(line % 300))),
        "garbles" => {
            std::io::stdout().write_all(b"\xff\0\x10\0\0\x77\n").expect("it has an output");
        }
        _ => {}
    }
}

fn deeper(depth: u64) -> String {
    if depth == u64::MAX { String::new() } else { std::hint::black_box(deeper(depth + 1)) + "!" }
}
