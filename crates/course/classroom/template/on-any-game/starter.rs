//! For how long does the game stand still?
//!
//! `states` is the start of a game, and then its state after each tick. Count the most ticks in a
//! row that left the state as it was. With no such tick, or with no state, that is 0.
//!
//! Check it with `cargo course check your-pack/your-exercise`.

pub type State = <your_game::YourGame as state_core::Game>::State;

/// The most ticks in a row that changed nothing.
pub fn longest_rest(states: &[State]) -> usize {
    todo!()
}
