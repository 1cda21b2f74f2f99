//! What every game gets for nothing: key repeat, `restart`, and the fate of each press.

use lesson_kit::Outcome::{self, Committed, Dropped, Queued};
use lesson_kit::{Button, Lesson, Playthrough};
use state_core::paddle::{Paddle, Side, Slide};

use crate::tally::{Key, Tally, replay};

fn after<G: Lesson>(script: &str) -> Playthrough<G> {
    replay::<G>(script, "").run().0.subject().clone()
}

fn outcomes<G: Lesson>(script: &str) -> Vec<Outcome> {
    after::<G>(script).journal().recent().map(|entry| entry.outcome).collect()
}

#[test]
fn a_press_of_a_held_key_is_ignored() {
    assert_eq!(after::<Tally>("+up +up tick +up tick*3").state().count, 1);
    assert_eq!(outcomes::<Tally>("+up +up"), [Queued]);
    // `up` is exactly `+up -up`: its press is key repeat, and its release is real.
    assert_eq!(after::<Tally>("+up up +up tick*3").state().count, 2);
}

#[test]
fn a_release_of_a_key_that_is_up_does_nothing() {
    assert_eq!(after::<Paddle>("-left -restart tick").state().paddle, 4);
}

#[test]
fn restart_moves_nothing_and_the_tick_count_runs_on() {
    let play = after::<Paddle>("+left tick*3 restart tick");
    assert_eq!((play.state().paddle, play.ticks()), (4, 4));
}

#[test]
fn restart_waits_for_the_tick_and_is_never_queued() {
    assert_eq!(after::<Tally>("up tick restart").state().count, 1);
    assert_eq!(after::<Tally>("up tick up up up restart tick").state().count, 0);
}

#[test]
fn restart_drops_wishes_from_before_and_after_it() {
    let (script, gone) = ("up restart up tick*5", Dropped("the game restarted"));
    assert_eq!(after::<Tally>(script).state().count, 0);
    assert_eq!(outcomes::<Tally>(script), [gone, Committed(1), gone]);
}

#[test]
fn keys_stay_held_through_a_restart() {
    let play = after::<Paddle>("+left tick restart tick tick");
    assert_eq!(play.state().paddle, 3);
    assert_eq!(Vec::from_iter(play.held()), [&Button::Key(Side::Left)]);
    assert_eq!(after::<Paddle>("+left restart -left tick tick").state().paddle, 4);
}

#[test]
fn holding_restart_restarts_once() {
    assert_eq!(after::<Tally>("+restart tick up +restart tick").state().count, 1);
}

#[test]
fn a_preview_spends_nothing() {
    let (mut trial, _) = replay::<Paddle>("left", "").run();
    let play = trial.subject();
    assert_eq!([play.preview(), play.preview()], [Some(Slide { from: 4, to: 3 }); 2]);
    trial.tick();
    assert_eq!(trial.subject().state().paddle, 3);
    assert_eq!(after::<Paddle>("left restart").preview(), None);
}

#[test]
fn the_journal_follows_each_press_to_its_end() {
    let script = "tick up up down up tick*2";
    let full = Dropped("the queue was full");
    assert_eq!(outcomes::<Tally>(script), [Committed(2), Committed(3), Queued, full]);

    let play = after::<Tally>(script);
    assert_eq!(Vec::from_iter(play.journal().waiting()), [Button::Key(Key::Down)]);
    assert!(play.journal().recent().all(|entry| entry.after_tick == 1));
}

#[test]
fn the_journal_stays_in_step_when_more_keys_wait_than_it_shows() {
    let script = "left ".repeat(30) + "right tick left";
    let mut expected = vec![Dropped("a later press replaced it"); 10];
    expected.extend([Committed(1), Queued]);
    assert_eq!(outcomes::<Paddle>(&script), expected);
}
