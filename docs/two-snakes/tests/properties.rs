//! The tests that every game can have.

use two_snakes::lesson::random_play;

/// The laws hold in random games, and each file in `replays` ends as it says.
#[test]
fn the_game_is_sound() {
    random_play().assert_sound();
}

/// `cargo course check` prints what this search never saw.
#[test]
fn a_search_breaks_no_law_and_reaches_each_situation() {
    random_play().survey().assert_passed();
}

#[test]
fn random_play_finds_the_mistake() {
    random_play().assert_finds_every_mistake();
}
