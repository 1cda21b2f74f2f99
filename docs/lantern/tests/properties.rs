//! The tests that every game can have.

use lantern::lesson::random_play;

/// The laws hold in random games, each file in `replays` ends as it says, and each mistake that you
/// have listed is caught.
#[test]
fn the_game_is_sound() {
    random_play().assert_sound();
    random_play().assert_finds_every_mistake();
}

/// `cargo course check` prints what this search never saw.
#[test]
fn a_search_breaks_no_law_and_reaches_each_situation() {
    random_play().survey().assert_passed();
}
