//! What is true of every duel, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more games, and `PROPTEST_RNG_SEED=1` tries others.

use lesson_kit::Replay;
use proptest::prelude::*;
use state_core::{Game, Held};

use rollback::lesson::random_play;
use rollback::{Court, Cure};

proptest! {
    #[test]
    fn once_the_players_let_go_rollback_shows_the_true_game_on_both_screens(replay in random_play()) {
        let mut state = replay.states().pop().unwrap();
        for _ in 0..100 {
            replay.game().tick(&mut state, &mut Held::default());
        }
        if state.settings.cure == Cure::Rollback {
            prop_assert_eq!([state.left, state.right], [state.truth; 2]);
        }
    }

    #[test]
    fn waiting_shows_only_what_has_truly_happened(replay in random_play()) {
        let mut duel = replay.game().clone();
        duel.config.cure = Cure::Waiting;
        let (mut waiting, mut history) = (Replay::new(duel), Vec::new());
        waiting.script = replay.script.clone();
        for state in waiting.states() {
            history.push(state.truth);
            if state.settings.cure == Cure::Waiting {
                prop_assert!(state.left == Court::START || history.contains(&state.left));
            }
        }
    }
}

#[test]
fn the_laws_hold_guesses_go_wrong_and_each_mistake_is_found() {
    random_play().assert_sound();
    random_play().assert_finds_every_mistake();
    random_play().assert_reaches(&[
        ("a wrong guess", |_, step| step.after.left != step.after.truth),
        ("a correction", |_, step| {
            step.before.left.paddles[1].abs_diff(step.after.left.paddles[1]) > 1
        }),
        ("a slider that is moved", |_, step| {
            step.before.settings.delay != step.after.settings.delay
        }),
    ]);
}

#[test]
fn a_slider_follows_the_pointer_only_while_it_is_down_on_one() {
    let delay_after = |script: &str| {
        let file = format!("format = 1\ngame = 'duel'\nscript = '{script} tick'");
        file.parse::<Replay<rollback::Duel>>().unwrap().states().pop().unwrap().settings.delay
    };
    assert_eq!(delay_after("set(delay(2)) tick over(delay(3)) lift over(delay(4))"), 3);
    assert_eq!(delay_after("set(cure(waiting)) over(delay(3))"), 6);
}
