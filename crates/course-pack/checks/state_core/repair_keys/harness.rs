//! Joins the student's file to its check.

use answer::Sweeper;
use course_pack::checks::state_core::repair_keys::Row;
use lesson_kit::{BlackBox, Boxed};

pack_macros::harness!("state-core/repair-keys", swap);

/// Puts the answer into a game.
pub fn swap(game: Boxed<Row>) -> Boxed<Row> {
    game.played_by(|row| {
        let sweeper = Sweeper::new(row.width);
        BlackBox::of_value(sweeper, Sweeper::on_key, Sweeper::on_tick, Sweeper::picture)
    })
}
