//! How the tests play the game.

use lesson_kit::RandomPlay;
use proptest::strategy::LazyJust;

use crate::MyGame;

/// Random games, some of which begin with a file in `replays`.
pub fn random_play() -> RandomPlay<MyGame> {
    RandomPlay::new(LazyJust::new(MyGame::default)).holding_keys().with_scenarios("replays")
}
