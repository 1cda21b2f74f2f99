//! This course as a [`Pack`]: its lessons, and the checks of their exercises.
//!
//! No student needs to read the `checks` folder, and it gives the answers away.

#[cfg(test)]
mod proving;

use lesson_kit::exercise::Exercise;
use lesson_kit::{Contents, Pack};

pack_macros::checks!();

/// The course that the `course` command, the lab and the site show.
pub struct StateOverTime;

impl Pack for StateOverTime {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const EXERCISES: &'static [Exercise] = checks::EXERCISES;

    fn list(contents: &mut impl Contents) {
        contents.lesson::<tictactoe_tracker::TicTacToe>("crates/tictactoe-tracker");
        contents.lesson::<state_core::paddle::Paddle>("crates/state-core");
        contents.lesson::<breaker::Breaker>("crates/breaker");
        contents.lesson::<snake::Snake>("crates/snake");
        contents.lesson::<catch::Catch>("crates/catch");
        contents.lesson::<mastery::Life>("crates/mastery");
        contents.reading("lab");
        contents.file_format(life_rle::as_replay);
    }
}
