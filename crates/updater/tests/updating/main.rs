//! `course update` and `course add`, on tiny checkouts and on the first release.
//!
//! Those that need Git are ignored: `cargo test -p updater -- --include-ignored`.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

mod by_git;
mod first_release;
mod rig;

use rig::{ANSWERED, Rig, UNTOUCHED, course};

#[test]
fn an_archive_brings_the_course_and_leaves_every_answer() {
    let rig = Rig::with(&course(1));
    rig.write(ANSWERED, "my answer\r\n");
    rig.write(UNTOUCHED, "task 1 of b\r\n");
    rig.write("README.md", "my notes");
    rig.write("crates/game/exercises/replays/mine.toml", "my game");
    let mut newer = course(2);
    newer.insert(UNTOUCHED.to_owned(), "the teacher's answer".into());

    let said = rig.update_from(&newer, 0);
    for news in [
        "New exercises:\n  game/c",
        "new starters:\n  game/b",
        "new task:\n  game/a  ",
        "next time:\n  game/passed",
    ] {
        assert!(said.contains(news), "{said}");
    }
    let mut wanted = course(2);
    wanted.insert(ANSWERED.to_owned(), "my answer\r\n".into());
    wanted.insert("crates/game/exercises/replays/mine.toml".to_owned(), "my game".into());
    assert_eq!(rig.files(), wanted);
    assert_eq!(rig.read(".course/backups/update-1/README.md"), "my notes");
    assert!(rig.update_from(&newer, 0).contains("already"));
}

#[test]
fn an_update_that_cannot_finish_leaves_all_as_it_was() {
    let rig = Rig::with(&course(1));
    let mut broken = course(2);
    broken.insert("crates/course/src/main.rs".to_owned(), "fn".into());
    let mut unwritable = course(2);
    unwritable.insert("crates/game/Cargo.toml/below-a-file".to_owned(), Vec::new());
    let mut older = course(2);
    older.remove("crates/updater/Cargo.toml");

    for (source, cause) in [
        (broken, "does not build"),
        (unwritable, "cannot"),
        (older, "older"),
        (Default::default(), "not a copy"),
    ] {
        let said = rig.update_from(&source, 2);
        assert!(said.contains(cause), "{said}");
        assert_eq!(rig.files(), course(1));
        assert!(
            !rig.root.join(".course").exists()
                && !rig.root.join("crates/pack/checks/game/c").exists()
        );
    }
    assert!(rig.run(&["update"], 2).contains("no Git remote"));
}

#[cfg(unix)]
#[test]
fn an_answer_behind_a_link_is_left_too() {
    let rig = Rig::with(&course(1));
    rig.write(ANSWERED, "my answer");
    let (folder, elsewhere) =
        (rig.root.join("crates/game/exercises"), rig.root.with_file_name("synced"));
    std::fs::rename(&folder, &elsewhere).unwrap();
    std::os::unix::fs::symlink(elsewhere, folder).unwrap();
    rig.update_from(&course(2), 0);
    assert_eq!([rig.read(ANSWERED), rig.read(UNTOUCHED)], ["my answer", "task 2 of b\n"]);
}

#[test]
fn a_handout_brings_only_its_own_crates() {
    let rig = Rig::with(&course(1));
    let handout = |name: &str, exercise: &str, task: &str| {
        let files = [
            (format!("crates/{name}/Cargo.toml"), rig::manifest(name)),
            (format!("crates/{name}/src/lib.rs"), String::new()),
            (format!("crates/{name}/handout.json"), String::new()),
            (format!("crates/{name}/checks/{name}/{exercise}/starter.rs"), task.to_owned()),
            ("README.md".to_owned(), "no part of it".to_owned()),
        ];
        rig.zip(&files.map(|(path, text)| (path, text.into())).into())
    };
    assert!(rig.run(&["add", &handout("game", "x", "")], 2).contains("crates/game of its own"));
    assert!(rig.run(&["add", &handout("week", "a", "")], 2).contains("same name as game/a"));
    assert!(rig.run(&["add", &rig.zip(&course(2))], 2).contains("not a handout"));
    assert_eq!(rig.files(), course(1));

    assert!(
        rig.run(&["add", &handout("week", "x", "first")], 0).contains("Read crates/week/README.md")
    );
    rig.write("crates/week/exercises/x.rs", "mine");
    assert!(rig.run(&["add", &handout("week", "x", "second")], 0).contains("new task:\n  week/x"));
    rig.update_from(&course(2), 0);
    let files = ["crates/week/exercises/x.rs", "crates/week/checks/week/x/starter.rs", "README.md"];
    assert_eq!(files.map(|it| rig.read(it)), ["mine", "second", "release 2"]);
}
