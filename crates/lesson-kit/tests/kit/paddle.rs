//! The paddle game has the properties that every game should.

use lesson_kit::Outcome::{Committed, Dropped, Immediate};
use lesson_kit::paddle::random_play;
use lesson_kit::{Miswiring, Outcome, Timeline, assert_shipped_replays};
use state_core::paddle::Paddle;

use crate::tally::replay;

#[test]
fn random_games_are_sound() {
    random_play().assert_sound();
}

#[test]
fn random_play_reaches_both_walls() {
    random_play().assert_reaches(&[
        ("the left wall", |_, step| step.before.paddle == 1 && step.after.paddle == 0),
        ("the right wall", |game, step| step.after.paddle == game.config.width - 1),
    ]);
}

#[test]
fn shipped_replays_hold() {
    assert_shipped_replays::<Paddle>("../state-core/replays");
}

/// The column at each tick, with the keys after it pressed, read from the end backwards. And the fates.
fn history_with(how: Miswiring, script: &str) -> (Vec<i32>, Vec<Outcome>) {
    let mut replay = replay::<Paddle>(script, "");
    replay.mistake = Some(how.mistake());
    let mut timeline = Timeline::new(replay);
    let mut columns = Vec::new();
    for tick in (0..=timeline.end()).rev() {
        timeline.jump(tick);
        columns.insert(0, timeline.now().subject().state().paddle);
    }
    (columns, timeline.keystrokes().iter().map(|it| it.outcome).collect())
}

#[test]
fn history_shows_keys_that_act_at_once() {
    let history = history_with(Miswiring::KeyActs, "right right tick +left tick*2");
    assert_eq!(history, (vec![6, 5, 5, 5], vec![Immediate; 3]));
}

#[test]
fn history_shows_a_tick_that_asks_only_which_keys_are_down() {
    let history = history_with(Miswiring::OnlyHeld, "left tick +right tick*2 -right tick");
    let fates = vec![Dropped("a key came up before the tick"), Committed(2)];
    assert_eq!(history, (vec![4, 4, 5, 6, 6], fates));
}
