//! How the tests play the game.

use lesson_kit::RandomPlay;
use proptest::prelude::*;

use crate::TicTacToe;

/// Random games, long enough to fill a small board. A failure shrinks towards the familiar size.
pub fn random_play() -> RandomPlay<TicTacToe> {
    let sizes = prop::sample::select(&[3, 3, 3, 3, 4, 2, 5, 1][..]);
    RandomPlay::new(sizes.prop_map(TicTacToe::new)).scripts(100, 3)
}
