pub type State = <your_game::YourGame as state_core::Game>::State;

/// The most ticks in a row that changed nothing.
pub fn longest_rest(states: &[State]) -> usize {
    states.chunk_by(|before, after| before == after).map(|rest| rest.len() - 1).max().unwrap_or(0)
}
