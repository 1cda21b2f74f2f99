//! For a lesson that keeps its checks in its own crate, in a folder called `checks`.

use std::fs;
use std::path::Path;

use super::{Exercise, Kind};

/// Every exercise of a lesson has its Cargo target, its harness and its proof, in a lesson that
/// keeps its checks in its own crate. A [`Pack`](crate::Pack) has no need of it.
///
/// # Panics
/// If one has not. It must run in the lesson's folder, as tests do.
pub fn assert_lesson_is_wired(exercises: &[Exercise]) {
    let read = |path: &Path| {
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    };
    let manifest: toml::Table = read("Cargo.toml".as_ref()).parse().expect("a manifest is TOML");
    let (targets, proofs) = (manifest["test"].as_array(), read("checks/proofs.rs".as_ref()));
    for exercise in exercises {
        let (name, module) = (exercise.target(), exercise.name().replace('-', "_"));
        let path = format!("checks/{module}/harness.rs");
        let table = format!("name = '{name}'\npath = '{path}'\ntest = false\nharness = false");
        let target = toml::Value::Table(table.parse().expect("the table is TOML"));
        assert!(targets.is_some_and(|all| all.contains(&target)), "missing:\n[[test]]\n{table}");

        let harness = read(path.as_ref());
        let item = match exercise.kind {
            Kind::Alone => "fn main",
            Kind::Rule { .. } => "pub fn swap",
            Kind::Simulation { .. } => "pub type Own",
        };
        for wanted in [item, &format!("../../exercises/{module}.rs")] {
            assert!(harness.contains(wanted), "{path} should hold `{wanted}`");
        }
        assert!(proofs.contains(&format!("{module}/proof.rs")), "{} has no proof", exercise.id);
    }
}
