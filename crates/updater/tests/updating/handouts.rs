//! `course add`

use std::time::{Duration, SystemTime};

use parcel::{Files, handout_date};

use crate::rig::{Rig, course, manifest};

/// A game, or a pack that has no exercise yet.
fn handed_out(name: &str, code: &str) -> Files {
    let files = [("Cargo.toml", &*manifest(name)), ("src/lib.rs", code), ("handout.json", "")]
        .map(|(file, text)| (format!("crates/{name}/{file}"), text.into()));
    files.into()
}

/// With no date.
fn pack(name: &str, exercise: &str, task: &str) -> Files {
    let mut files = handed_out(name, "");
    files.insert(format!("crates/{name}/checks/{name}/{exercise}/starter.rs"), task.into());
    files.insert("README.md".to_owned(), "no part of it".into());
    files
}

fn dated(mut files: Files, name: &str, seconds: u64) -> Files {
    handout_date::set(&mut files, name, SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
    files
}

#[track_caller]
fn add(rig: &Rig, handout: &Files, code: i32) -> String {
    rig.run(&["add", &rig.zip(handout)], code)
}

#[test]
fn a_handout_brings_only_its_own_crates() {
    let rig = Rig::with(&course(1));
    assert!(add(&rig, &pack("game", "x", ""), 2).contains("crates/game of its own"));
    assert!(add(&rig, &course(2), 2).contains("not a handout"));
    assert_eq!(rig.files(), course(1));

    assert!(add(&rig, &pack("week", "x", "first"), 0).contains("Read crates/week/README.md"));
    rig.write("crates/week/exercises/x.rs", "mine");
    assert!(add(&rig, &pack("week", "x", "second"), 0).contains("new task:\n  week/x"));
    rig.update_from(&course(2), 0);
    let files = ["crates/week/exercises/x.rs", "crates/week/checks/week/x/starter.rs", "README.md"];
    assert_eq!(files.map(|it| rig.read(it)), ["mine", "second", "release 2"]);
}

#[test]
fn an_older_handout_does_not_replace_a_newer_one() {
    let rig = Rig::with(&course(1));
    let undated = pack("week", "x", "undated");
    let [older, newer] = [9, 10].map(|it| dated(pack("week", "x", &it.to_string()), "week", it));
    for handout in [&undated, &older, &newer] {
        assert!(!add(&rig, handout, 0).contains(handout_date::FILE));
    }
    let before = rig.files();
    for handout in [&undated, &older] {
        assert!(add(&rig, handout, 2).contains("older than the week that you have"));
    }
    assert!(add(&rig, &newer, 0).contains("already"));
    assert_eq!(rig.files(), before);

    std::fs::remove_file(rig.root.join("crates/week/handout-date.txt")).unwrap();
    add(&rig, &older, 0);
    assert_eq!(rig.read("crates/week/exercises/x.rs"), "9");
}

#[test]
fn of_a_game_that_two_packs_share_the_newer_stays() {
    let rig = Rig::with(&course(1));
    let [five, six] = [("five", 5), ("six", 6)].map(|(name, date)| {
        let mut files = dated(pack(name, name, "task"), name, date);
        files.extend(dated(handed_out("frog", &format!("// {name}")), "frog", date));
        files
    });
    add(&rig, &six, 0);
    assert!(add(&rig, &five, 0).contains("crates/frog is from a newer handout"));
    let files = ["crates/frog/src/lib.rs", "crates/five/exercises/five.rs"];
    assert_eq!(files.map(|it| rig.read(it)), ["// six", "task"]);
}
