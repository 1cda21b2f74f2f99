//! `course update` and `course add`, on tiny checkouts and on earlier releases.
//!
//! Those that need Git are ignored: `cargo test -p updater -- --include-ignored`.
#![allow(clippy::unwrap_used, reason = "this is all test code")]

mod by_git;
mod first_release;
mod handouts;
mod moved_crates;
mod rig;

use std::fs::File;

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
fn a_moved_crate_goes_into_the_backup_and_no_other_crate_does() {
    let rig = Rig::with(&course(1));
    let (moved, own) =
        (["crates/live/Cargo.toml", "crates/live/notes.txt"], "crates/mine/notes.txt");
    for name in ["live", "mine"] {
        rig.write(&format!("crates/{name}/Cargo.toml"), &rig::manifest(name));
        rig.write(&format!("crates/{name}/src/lib.rs"), "");
        rig.write(&format!("crates/{name}/notes.txt"), "my notes");
    }
    let texts = moved.map(|file| rig.read(file));

    let said = rig.update_from(&course(2), 0);
    assert!(said.contains(moved[1]) && !rig.root.join("crates/live").exists(), "{said}");
    assert_eq!(moved.map(|file| rig.read(&format!(".course/backups/update-1/{file}"))), texts);
    assert_eq!(rig.read(own), "my notes");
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
fn after_a_kill_the_next_update_tells_what_the_first_did() {
    let rig = Rig::with(&course(1));
    rig.write(ANSWERED, "my answer");
    rig.write("README.md", "my notes");
    rig.run_and_kill(&["update", &rig.zip(&course(2))]);

    // One that fails tells it too, and leaves it to be told again.
    let mut broken = course(2);
    broken.insert("crates/course/src/main.rs".to_owned(), "fn".into());
    let [failed, finished] = [rig.update_from(&broken, 2), rig.update_from(&course(2), 0)];
    for news in ["cut off", "update-1:\n  README.md", "new task:\n  game/a", "exercises:\n  game/c"]
    {
        assert!(failed.contains(news) && finished.contains(news), "{failed}\n{finished}");
    }
    assert!(finished.contains("next time:\n  game/passed"), "{finished}");
    let kept = [ANSWERED, ".course/backups/update-1/README.md"];
    assert_eq!(kept.map(|it| rig.read(it)), ["my answer", "my notes"]);
    assert_eq!(rig.update_from(&course(2), 0), "Your checkout has that course already.\n");
}

/// On Windows, a read or a write of either lock would fail.
#[test]
fn a_lock_that_a_running_course_holds_is_left_alone() {
    const HELD: &str = "crates/pack/turn.lock";
    const MISSING: &str = "crates/game/turn.lock";
    let [rig, newer] = [course(1), course(2)].map(|files| Rig::with(&files));
    rig.write(HELD, "mine");
    newer.write(HELD, "theirs");
    newer.write(MISSING, "theirs");
    let locks = [&rig, &newer].map(|it| File::open(it.root.join(HELD)).unwrap());
    locks.iter().for_each(|file| file.lock().unwrap());

    let said = rig.run(&["update", newer.root.to_str().unwrap()], 0);
    let mut zipped = course(2);
    zipped.insert(HELD.to_owned(), "zipped".into());
    assert!(rig.update_from(&zipped, 0).contains("already"));
    drop(locks);
    assert!(!said.contains("turn.lock"), "{said}");
    assert_eq!([rig.read(HELD), rig.read(MISSING)], ["mine", ""]);
}
