//! Files read the same however they were saved, and saving loses nothing.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use lesson_kit::{Overwrite, Replay, read_replay, save};
use state_core::paddle::Paddle;

const CLEAN: &str = r#"format = 1
game = "paddle"
about = "Żółć, 蛇 and CAPITALS stay."
script = "+left tick*2"

[config]
width = 12

[start]
paddle = 7

[expect]
paddle = 5
"#;

fn rewritten(text: &str) -> String {
    text.parse::<Replay<Paddle>>().unwrap_or_else(|error| panic!("{error}\n{text}")).to_string()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).expect("a folder").flatten();
    entries.map(|entry| entry.file_name().display().to_string()).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    let shout =
        |line: &str| if line.starts_with("about") { line.into() } else { line.to_uppercase() };
    for variant in [
        CLEAN.to_owned(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace(" = ", "\t=\t").replace("t t", "t\tt"),
        CLEAN.replace('\n', " # süß, 蛇\n\n  "),
        CLEAN.replace('"', "'"),
        CLEAN.trim_end().to_owned(),
        CLEAN.lines().map(shout).collect::<Vec<_>>().join("\n"),
    ] {
        assert_eq!(rewritten(&variant), CLEAN);
    }
}

#[test]
fn any_about_and_a_long_script_survive_saving() {
    let mut replay: Replay<Paddle> =
        CLEAN.replace("tick*2", &"right tick ".repeat(99)).parse().unwrap();
    replay.about = "\"\"\" ''' \\ \u{1b}[2J\r\n[expect]".to_owned();
    let saved = replay.to_string();
    assert!(saved.lines().all(|line| line.len() <= 100), "{saved}");

    let loaded: Replay<Paddle> = saved.parse().unwrap();
    assert_eq!((loaded.about, loaded.script), (replay.about, replay.script));
}

#[test]
fn a_save_replaces_another_file_only_if_it_may() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.toml");
    save(&path, "first", Overwrite::No).unwrap();

    assert_eq!(save(&path, "second", Overwrite::No).unwrap_err().kind(), ErrorKind::AlreadyExists);
    assert_eq!(read_replay(&path).unwrap(), "first");
    save(&path, "third", Overwrite::Yes).unwrap();
    assert_eq!(read_replay(&path).unwrap(), "third");
    assert_eq!(names_in(folder.path()), ["my game.toml"]);
}

#[test]
fn a_save_that_fails_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("taken")).unwrap();
    assert!(save(&folder.path().join("taken"), "text", Overwrite::Yes).is_err());
    assert!(save(&folder.path().join("missing/game.toml"), "text", Overwrite::Yes).is_err());
    assert_eq!(names_in(folder.path()), ["taken"]);
}

#[cfg(unix)]
#[test]
fn a_save_replaces_nothing_but_an_ordinary_file() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink(folder.path(), &link).unwrap();
    let error = save(&link, "text", Overwrite::Yes).unwrap_err();
    assert_eq!(error.to_string(), "it is not an ordinary file");
    assert!(link.is_dir());
}

#[test]
fn a_save_never_writes_into_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("game.toml"), folder.path().join("link"));
    fs::write(&path, "old").unwrap();
    fs::hard_link(&path, &link).unwrap();
    save(&path, "new", Overwrite::Yes).unwrap();
    assert_eq!(read_replay(&link).unwrap(), "old");
}

#[test]
fn a_file_that_is_missing_too_large_or_not_text_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    let error = || read_replay(&path).unwrap_err().to_string();
    assert!(error().starts_with("cannot be read: "));

    fs::write(&path, b"\xff\xfef\0").unwrap();
    assert_eq!(
        error(),
        "the file is not a replay: it is not UTF-8 text. If it should be one, save it as UTF-8"
    );

    let file = fs::File::create(&path).unwrap();
    file.set_len(16 << 20).unwrap();
    assert!(read_replay(&path).is_ok());
    file.set_len((16 << 20) + 1).unwrap();
    assert_eq!(error(), "the file is over the limit of 16 MiB");
}

/// Contents that look at a folder while they are being written.
struct FolderProbe<'a>(&'a Path);

impl AsRef<[u8]> for FolderProbe<'_> {
    fn as_ref(&self) -> &[u8] {
        if fs::read_dir(self.0).is_ok_and(|files| files.count() == 1) { b"here" } else { b"" }
    }
}

#[test]
fn a_draft_is_made_beside_its_file_since_it_cannot_be_renamed_onto_another_disk() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.toml");
    save(&file, FolderProbe(folder.path()), Overwrite::No).unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), "here");
}
