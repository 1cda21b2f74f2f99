//! The manual's first step, for a checkout that has no `update`.

use std::collections::BTreeMap;
use std::path::Path;

use crate::rig::{PROGRAM, Rig};

const FIRST_RELEASE: &str = "1828635";
/// That release's solutions, and the `.course` folder that its `course` wrote for them.
const STORED: &str = include_str!("../../../course/tests/checking/release-0.1.json");
const LEFT_UNTOUCHED: &str = "crates/snake/exercises/draw.rs";

#[test]
#[ignore = "needs Git, and this repository's history"]
fn it_is_updated_from_its_remote_and_from_a_newer_copy() {
    let newer = Rig::clone_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let mut stored: BTreeMap<String, String> = serde_json::from_str(STORED).unwrap();
    stored.remove(LEFT_UNTOUCHED);

    for has_a_remote in [true, false] {
        let mut student = Rig::clone_of(&newer.root);
        student.target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("updated");
        student.git(&format!("reset -q --hard {FIRST_RELEASE}"));
        stored.iter().for_each(|(file, text)| student.write(file, text));
        student.git(if has_a_remote {
            "commit -qm mine crates/snake"
        } else {
            "remote remove origin"
        });

        let words = ["update", "--into", student.root.to_str().unwrap()];
        let said = student.run_in(&newer.root, PROGRAM, &words, 0);
        let [_, new, refreshed, changed, outdated, ..] = Vec::from_iter(said.split("\n\n"))[..]
        else {
            panic!("{said}")
        };
        assert!(new.contains("snake/hunt") && refreshed.contains("snake/draw"), "{said}");
        assert!(changed.contains("snake/crashes") && outdated.matches('/').count() == 24, "{said}");

        let mut wanted = newer.files();
        for (file, text) in &stored {
            assert_eq!(student.read(file), *text);
            wanted.entry(file.clone()).and_modify(|it| *it = text.clone().into());
        }
        let files = student.files();
        assert_eq!(
            wanted.iter().find(|(file, bytes)| files.get(*file) != Some(bytes)).map(|it| it.0),
            None
        );
        let is_stale =
            |file: &&String| !wanted.contains_key(*file) && (has_a_remote || file.ends_with(".rs"));
        assert_eq!(files.keys().find(is_stale), None);

        let said = student.run_in(&student.root, "cargo", &["course", "check", "simulation"], 1);
        assert!(said.contains("no `lesson_kit::Simulation`. Write `Lesson`"), "{said}");
    }
}
