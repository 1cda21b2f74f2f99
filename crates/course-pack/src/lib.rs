//! This course as a [`Pack`]: its lessons, and the checks of their exercises.
//!
//! No student needs to read the `checks` folder, and it gives the answers away.

#[doc(hidden)]
pub mod life_rle;
mod planted;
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
        contents.reading("crates/wiring");
        contents.lesson::<timers::Download>("crates/timers");
        contents.lesson::<rollback::Duel>("crates/rollback");
        planted::list(contents);
        list_what_exercises_plant(contents);
        contents.file_format(life_rle::as_replay);
    }
}

/// The course's games, for the lab's child. They are compiled here, so that a save need not do it.
#[cfg(feature = "session")]
#[doc(hidden)]
pub fn catalog() -> session::Catalog {
    let mut catalog = session::Catalog::default();
    StateOverTime::list(&mut catalog);
    catalog
}

fn list_what_exercises_plant(contents: &mut impl Contents) {
    contents.planted(vec![checks::snake::hunt::planted(), checks::snake::diagnose::planted()]);
    contents.planted(checks::catch::specify::planted());

    // These games are for a student's own code, which runs only on the desktop.
    #[cfg(not(target_family = "wasm"))]
    {
        use lesson_kit::Boxed;
        contents.planted(checks::state_core::repair_keys::planted());
        contents.planted::<Boxed<checks::state_core::crossing::Crossing>>(Vec::new());
        contents.planted(checks::breaker::repair_tick::planted());
        contents.planted::<Boxed<checks::snake::own_snake::Field>>(Vec::new());
        contents.planted::<Boxed<checks::timers::cooldown::Cannon>>(Vec::new());
        contents.planted::<Boxed<checks::timers::own_download::Fetch>>(Vec::new());
    }
}
