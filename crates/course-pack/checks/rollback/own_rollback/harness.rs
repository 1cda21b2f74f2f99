//! Joins the student's file to its check.

use rollback::Duel;

pack_macros::harness!("rollback/own-rollback", swap);

/// Puts the answer into a game.
pub fn swap(game: Duel) -> Duel {
    Duel { rollback: answer::new_peer, ..game }
}
