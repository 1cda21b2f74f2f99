//! Joins the student's file to its check.

use course_pack::checks::snake::own_snake::Field;
use lesson_kit::Boxed;

pack_macros::harness!("snake/own-snake", swap);

/// Puts the answer into a game.
pub fn swap(game: Boxed<Field>) -> Boxed<Field> {
    game.played_by(|field| answer::new_game(field.board(), field.meals.clone()))
}
