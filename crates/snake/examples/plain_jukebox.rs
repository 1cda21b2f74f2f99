//! A queue of wishes, and a state that is kept both in order and in a set.
//!
//! `cargo run -p snake --example plain_jukebox`

use std::collections::{HashSet, VecDeque};

#[derive(Default)]
struct State {
    recent: VecDeque<char>, // the last two songs, newest first
    is_recent: HashSet<char>,
}

fn on_key(wishes: &mut VecDeque<char>, song: char) {
    if wishes.len() < 5 {
        wishes.push_back(song);
    }
}

fn decide(state: &State, wishes: &mut VecDeque<char>) -> Option<char> {
    loop {
        let song = wishes.pop_front()?; // with no wish left, `?` returns `None`
        if !state.is_recent.contains(&song) {
            return Some(song);
        }
    }
}

fn commit(state: &mut State, song: char) {
    state.recent.push_front(song);
    state.is_recent.insert(song);
    if state.recent.len() > 2 {
        state.is_recent.remove(&state.recent[2]);
        state.recent.pop_back();
    }
}

fn main() {
    let mut state = State::default();
    let mut wishes = VecDeque::new();
    for song in ['a', 'a', 'b', 'c', 'a', 'd'] {
        on_key(&mut wishes, song);
    }
    while let Some(song) = decide(&state, &mut wishes) {
        commit(&mut state, song);
        println!("plays {song}, recent {:?}, waiting {wishes:?}", state.recent);
    }
}
