//! Joins the student's file to its check.

use lesson_kit::exercise::Check;

pack_macros::harness!("mastery/simulation", Check::simulation::<Own>);

/// The student's game.
pub type Own = answer::MyGame;
