//! Joins the student's file to its check.

pack_macros::harness!(
    "mastery/simulation",
    |check| check.simulation_in::<Own>(Some(FILE.as_ref())),
    Own
);

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../mastery/exercises/simulation.rs");

/// The student's game.
pub type Own = answer::MyGame;
