//! A game of 60 ticks a second, with faults that short random games never meet.

use std::fs;
use std::time::Duration;

use lesson_kit::view::{Canvas, View, point};
use lesson_kit::{Lesson, NoConfig, RandomPlay, Sight, Survey};
use proptest::prelude::Just;
use serde::Serialize;
use state_core::{Fate, Game, Held, Input, Law};

const EFFORT: usize = 5_000_000;

#[derive(Clone, Debug, Default)]
struct Shooter<const FAULT: char>;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
struct State {
    is_playing: bool,
    /// Ticks since any key was down.
    idle: u32,
    /// For how many ticks each player has fired without a break.
    heat: [u32; 2],
    x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Start,
    Left,
    Right,
    Fire(u8),
}

impl<const FAULT: char> Game for Shooter<FAULT> {
    type State = State;
    type Key = Key;
    type Wishes = Held<Key>;
    type Decision = Vec<Key>;

    fn start(&self) -> State {
        State::default()
    }

    fn period(&self) -> Duration {
        Duration::from_secs(1) / 60
    }

    fn wish(&self, _: &State, wishes: &mut Held<Key>, input: Input<Key>) -> Fate {
        wishes.record(input)
    }

    fn decide(&self, _: &State, wishes: &mut Held<Key>) -> Vec<Key> {
        self.keys().into_iter().filter(|&key| wishes.is_active(key)).collect()
    }

    fn commit(&self, state: &mut State, keys: Vec<Key>) {
        let is_down = |key| keys.contains(&key);
        state.is_playing |= is_down(Key::Start);
        if !state.is_playing {
            return;
        }
        state.idle = if keys.is_empty() { state.idle + 1 } else { 0 };
        state.x += i32::from(is_down(Key::Right)) - i32::from(is_down(Key::Left));
        for (player, heat) in (0..).zip(&mut state.heat) {
            *heat = if is_down(Key::Fire(player)) { *heat + 1 } else { 0 };
        }
        assert!(FAULT != 'i' || state.idle < 3600, "a minute with no key");
        assert!(FAULT != 'h' || state.heat.iter().any(|&it| it < 500), "both hold fire");
    }

    fn picture(&self, state: &State) -> String {
        state.x.to_string()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl<const FAULT: char> Lesson for Shooter<FAULT> {
    type Config = NoConfig;
    type Start = NoConfig;

    fn keys(&self) -> Vec<Key> {
        vec![Key::Start, Key::Left, Key::Right, Key::Fire(0), Key::Fire(1)]
    }

    fn view() -> View<Self> {
        View::new("Shooter", "").drawn_by(|moment| {
            assert!(FAULT != 'v' || moment.state.x < 700, "there is no such tile");
            Canvas::floor(point(9.0, 9.0), 0.0)
        })
    }

    fn sometimes() -> Vec<Sight<Self>> {
        vec![("it goes far", |_, step| step.after.x == 900)]
    }
}

fn play<const FAULT: char>() -> RandomPlay<Shooter<FAULT>> {
    RandomPlay::new(Just(Shooter))
}

#[test]
fn random_games_are_measured_in_seconds() {
    let mut lengths = Vec::from_iter(play::<'-'>().replays().map(|it| it.script.ticks()));
    lengths.sort();
    assert!(lengths[lengths.len() / 2] > 8 * 60, "{lengths:?}");
}

#[test]
fn long_idle_games_and_long_held_games_need_no_tuning() {
    fn report<const FAULT: char>() -> [String; 2] {
        // The second is what an older project has.
        [play::<FAULT>(), play().scripts(60, 3)].map(|it| it.survey_within(EFFORT).to_string())
    }
    for (reports, fault) in [
        (report::<'i'>(), "a minute with no key"),
        (report::<'h'>(), "both hold fire"),
        (report::<'v'>(), "there is no such tile"),
    ] {
        assert!(reports.iter().all(|it| it.contains(fault)), "{reports:?}");
    }
    assert!(report::<'i'>()[0].contains("start tick*3601"));
}

#[test]
fn a_scenario_takes_away_no_random_game() {
    let folder = tempfile::tempdir().unwrap();
    let scripts = || {
        let play = play::<'-'>().with_scenarios(folder.path());
        Vec::from_iter(play.replays().map(|it| it.to_string()))
    };
    let before = scripts();
    let file = "format = 1\ngame = 'simulation'\nscript = 'start tick*9'";
    fs::write(folder.path().join("one.toml"), file).unwrap();
    assert!(scripts().len() > before.len() && scripts().starts_with(&before));
}

#[test]
fn a_situation_that_was_found_once_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let play = || play::<'-'>().with_scenarios(folder.path()).games(1);
    let is_reached = |survey: Survey<_>| survey.way_to("it goes far").is_some();
    assert!(!is_reached(play().survey_within(0)));

    play().keep_situations(&play().survey_within(EFFORT)).unwrap();
    assert!(is_reached(play().survey_within(0)));
}
