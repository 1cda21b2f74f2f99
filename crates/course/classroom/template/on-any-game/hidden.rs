//! The check that you mark with. Students do not get this file.

use lesson_kit::RandomPlay;
use lesson_kit::exercise::{Check, same};
use proptest::prelude::*;

use super::{Answer, TheGame, solution};

pub fn check(check: &mut Check, longest_rest: Answer) {
    super::check::check(check, longest_rest);

    let play = RandomPlay::new(Just(TheGame::default())).games(20);
    let mut states = Vec::from_iter(play.replays().flat_map(|replay| replay.states()));
    states.dedup();
    // Each case picks from the first two of these, so that there are rests of many lengths.
    let picks = prop::collection::vec(0..states.len().min(2), 0..12);
    let hint = "A change ends a rest. The longest may be the last, and there may be no state.";
    check.cases("The longest rest is found.", hint, picks, |picks| {
        let game = Vec::from_iter(picks.iter().map(|&pick| states[pick].clone()));
        let given = format!("States that are equal where these numbers are: {picks:?}");
        same(&given, solution::longest_rest(&game), longest_rest(&game))
    });
}
