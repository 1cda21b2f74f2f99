//! A teacher's exercises.

use lesson_kit::exercise::Exercise;
use lesson_kit::{Contents, Pack};

pack_macros::checks!();

pub struct Exercises;

impl Pack for Exercises {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const EXERCISES: &'static [Exercise] = checks::EXERCISES;

    fn list(contents: &mut impl Contents) {
        contents.lesson::<your_game::YourGame>("crates/your-pack");
    }
}
