//! `site book`, on a tiny checkout whose owner has worked in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::process::Command;

use tempfile::TempDir;
use zip::ZipArchive;

const FILES: [(&str, &str); 10] = [
    (".gitignore", "target/\n.course/\n"),
    ("README.md", "<!-- site: download -->\n\n[Exercises](crates/snake/exercises)\n"),
    ("lab/web/contents.md", "[Start](../../README.md)\n"),
    ("lab/web/build", "#!/bin/sh\n"),
    ("crates/course-pack/checks/snake/draw/starter.rs", "the starter\n"),
    ("crates/course-pack/checks/snake/draw/plan.md", "the questions\n"),
    ("crates/snake/exercises/draw.rs", "private answer\n"),
    ("crates/snake/exercises/plan.md", "private plan\n"),
    ("crates/snake/exercises/first try.rs", "private copy\n"),
    (".course/progress/snake-draw", "private progress\n"),
];

struct Checkout(TempDir);

impl Checkout {
    fn unpacked() -> Self {
        let checkout = Self(tempfile::tempdir().unwrap());
        for (path, text) in FILES {
            checkout.write(path, text);
        }
        checkout
    }

    fn tracked() -> Self {
        let checkout = Self::unpacked();
        checkout.git(&["init"]);
        checkout.git(&["add", "."]);
        checkout
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn git(&self, words: &[&str]) {
        let git = Command::new("git").args(words).current_dir(&self.0).output().unwrap();
        assert!(git.status.success(), "{git:?}");
    }

    /// What the build said, as an error if it failed.
    fn build(&self, repository: &str) -> Result<String, String> {
        let mut site = Command::new(env!("CARGO_BIN_EXE_site"));
        site.args(["book", "target"]).env("COURSE_REPOSITORY", repository).current_dir(&self.0);
        let output = site.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    fn page(&self, place: &str) -> String {
        fs::read_to_string(self.0.path().join("target").join(place)).unwrap()
    }

    fn archive(&self) -> ZipArchive<File> {
        let file = File::open(self.0.path().join("target/state-over-time.zip")).unwrap();
        ZipArchive::new(file).unwrap()
    }
}

#[test]
fn the_site_holds_starters_and_none_of_the_builders_own_work() {
    let checkout = Checkout::tracked();
    checkout.write("marks.csv", "private marks\n");
    checkout.write("target/debug/course", "private build\n");
    assert!(checkout.build("").unwrap().contains("marks.csv is left out"));

    let mut archive = checkout.archive();
    let files: BTreeMap<String, String> = (0..archive.len())
        .map(|index| {
            let file = archive.by_index(index).unwrap();
            (file.enclosed_name().unwrap().display().to_string(), read_to_string(file).unwrap())
        })
        .collect();
    assert_eq!(files["state-over-time/crates/snake/exercises/draw.rs"], "the starter\n");
    assert_eq!(files["state-over-time/crates/snake/exercises/plan.md"], "the questions\n");
    assert!(!files.values().any(|text| text.contains("private")), "{files:#?}");

    assert!(checkout.page("source/crates/snake/exercises/draw-rs.md").contains("the starter"));
    assert!(!checkout.page("SUMMARY.md").contains("first try"));
}

#[test]
fn only_scripts_are_executable() {
    let checkout = Checkout::tracked();
    checkout.build("").unwrap();
    let mode = |name| checkout.archive().by_name(name).unwrap().unix_mode().unwrap() & 0o777;
    assert_eq!(mode("state-over-time/lab/web/build"), 0o755);
    assert_eq!(mode("state-over-time/README.md"), 0o644);
}

#[test]
fn an_unpacked_archive_is_told_each_step_until_it_builds() {
    let checkout = Checkout::unpacked();
    assert!(checkout.build("").unwrap_err().contains("`git init`"));
    checkout.git(&["init"]);
    assert!(checkout.build("").unwrap_err().contains("`git add .`"));
    checkout.git(&["add", "."]);
    checkout.build("").unwrap();
}

#[test]
fn a_link_to_an_untracked_file_is_refused() {
    let checkout = Checkout::tracked();
    checkout.write("README.md", "[Notes](notes.txt)\n");
    checkout.write("notes.txt", "private notes\n");
    assert!(checkout.build("").unwrap_err().contains("needs notes.txt: `git add` it"));
}

#[test]
fn the_repository_is_named_only_when_it_is_configured() {
    let checkout = Checkout::tracked();
    checkout.build("").unwrap();
    assert!(!checkout.page("index.md").contains("git clone"));
    checkout.build(" https://example.org/a/b\n").unwrap();
    assert!(
        checkout.page("index.md").contains("git clone https://example.org/a/b state-over-time")
    );
}

#[test]
fn an_address_that_is_not_plain_is_refused() {
    let checkout = Checkout::tracked();
    for address in ["example.org/a", "https://me:secret@example.org/a", "https://example.org/a b"] {
        let said = checkout.build(address).unwrap_err();
        assert!(said.contains("plain web address") && !said.contains("secret"), "{said}");
    }
}
