//! A file in a game's `replays` folder is a test, and a place for random play to begin.

use std::fs;

use lesson_kit::{Lesson, RandomPlay, panics};
use proptest::prelude::Just;

use crate::blocks::Blocks;
use crate::tally::Tally;

fn play_with<G: Lesson>(file: &str, lines: &str) -> RandomPlay<G> {
    let folder = tempfile::tempdir().expect("a folder can be made");
    let replays = folder.path().join("replays");
    let text = format!("format = 1\r\ngame = '{}'\r\n{lines}", G::NAME);
    fs::create_dir(&replays)
        .and_then(|()| fs::write(replays.join(file), text))
        .expect("it is written");
    RandomPlay::new(Just(G::default())).games(40).search_budget(50).with_scenarios(replays)
}

fn complaint(file: &str, lines: &str) -> Option<String> {
    panics::catch(|| play_with::<Tally>(file, lines).assert_sound()).err().map(|it| it.message)
}

#[test]
fn a_scenario_that_fails_or_cannot_be_read_is_named() {
    assert_eq!(complaint("a.toml", "script = 'up tick'\nexpect.count = 1"), None);
    let wrong = complaint("a.toml", "script = 'up tick'\nexpect.count = 2").unwrap();
    assert!(
        wrong
            .starts_with("replays/a.toml: tick 1: `count` is 1, but [expect] says 2\nIf you meant")
    );
    let unreadable = complaint("B.TOML", "script = 'upp'").unwrap();
    assert!(unreadable.starts_with("replays/B.TOML: line 3: unknown script word"), "{unreadable}");
    assert_eq!(complaint("._a.toml", "litter").or(complaint("a.toml~", "litter")), None);
}

#[test]
fn only_a_file_named_after_a_mistake_must_show_it() {
    let harmless = "script = 'up tick'\nmistake = 'no-floor'";
    assert_eq!(complaint("saved.toml", harmless), None);
    assert!(complaint("mistake-no-floor.toml", harmless).unwrap().contains("shows no mistake"));
    assert_eq!(complaint("mistake-no-floor.toml", &harmless.replace("up", "down")), None);
}

#[test]
fn random_play_starts_from_a_nearly_full_row() {
    let row =
        |is_filled: fn(usize) -> bool| format!("{:?}", Vec::from_iter((0..10).map(is_filled)));
    let rows = [vec![row(|_| false); 19], vec![row(|column| !(3..7).contains(&column))]].concat();
    let lines = format!("script = ''\n[start]\npiece.shape = 0\nfilled = [{}]", rows.join(", "));

    assert!(play_with::<Blocks<true>>("none.txt", "").find(None).is_none());
    let found = play_with::<Blocks<true>>("nearly.toml", &lines).find(None).unwrap();
    assert_eq!(found.script(), "drop tick*2");
    assert!(found.replay.to_string().contains("[start]"));
}

#[test]
fn random_play_goes_on_from_the_end_of_a_recording() {
    let play = play_with::<Tally>("long.toml", &format!("script = '{}'", "up tick ".repeat(100)));
    let highest =
        Vec::from_iter(play.replays().map(|it| it.states().iter().map(|it| it.count).max()));
    assert!(highest.iter().any(|&it| it > Some(100)) && highest.iter().any(|&it| it < Some(10)));
}
