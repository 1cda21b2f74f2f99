//! From key to wish to tick, at any frame rate.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::{
    self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Equal, KeyA, KeyR, KeyS, KeyW,
};
use bevy::prelude::Messages;
use catch::Catch;
use lesson_kit::{Lesson, Replay};
use session::Run;
use snake::{Mode, Snake};

use super::rig::Rig;

/// The state that the model reaches with no Bevy.
fn model<G: Lesson>(script: &str) -> G::State {
    let replay: Replay<G> =
        format!("format = 1\ngame = '{}'\nscript = '{script}'", G::NAME).parse().unwrap();
    replay.run().0.subject().state().clone()
}

#[test]
fn the_clock_waits_for_the_first_key() {
    let mut rig = Rig::playing("snake");
    rig.wait(2000).tap(&[KeyCode::KeyZ]).wait(500);
    assert_eq!((rig.run(), rig.script::<Snake>().as_str()), (Run::Waiting, ""));

    rig.tap(&[KeyW]).frame(100).frame(100);
    assert_eq!(rig.script::<Snake>(), "up", "the first tick is a whole period after the key");
    assert_eq!(rig.frame(50).script::<Snake>(), "up tick");
}

#[test]
fn presses_keep_their_order_and_number_in_frames_of_no_tick_one_and_many() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[ArrowUp, ArrowUp]).frame(0).tap(&[ArrowLeft]).frame(50).frame(50);
    assert_eq!(rig.script::<Snake>(), "up up left");

    rig.tap(&[ArrowDown]).frame(50);
    assert_eq!(rig.script::<Snake>(), "up up left down tick");

    rig.tap(&[Equal, Equal, Equal]).frame(0).tap(&[ArrowRight, KeyS]).frame(100);
    assert_eq!(rig.script::<Snake>(), "up up left down tick right down tick*5");
    assert_eq!(rig.state::<Snake>(), &model::<Snake>("up up left down tick right down tick*5"));
}

#[test]
fn key_repeat_is_not_a_press() {
    let mut rig = Rig::playing("snake");
    rig.press(ArrowUp).key(ArrowUp, ButtonState::Pressed, true).key(
        ArrowUp,
        ButtonState::Pressed,
        true,
    );
    assert_eq!(rig.frame(0).script::<Snake>(), "+up");
}

#[test]
fn losing_focus_releases_held_keys() {
    let mut rig = Rig::playing("catch");
    rig.press(ArrowLeft).frame(0).frame(51).lose_focus().frame(51);
    assert_eq!(rig.script::<Catch>(), "+left tick*3 -left tick*3");
    assert_eq!(rig.state::<Catch>().paddle.x, 225.0);
}

#[test]
fn a_button_is_held_until_both_of_its_keys_are_up() {
    let mut rig = Rig::playing("catch");
    rig.press(ArrowLeft).press(KeyA).frame(0).release(ArrowLeft).frame(51).release(KeyA).frame(51);
    assert_eq!(rig.state::<Catch>().paddle.x, 225.0);
}

#[test]
fn after_a_stall_the_game_does_not_race_ahead() {
    let mut rig = Rig::playing("snake");
    rig.tap(&[Enter]).frame(0).frame(100).frame(30_000).frame(16);
    assert_eq!((rig.report().tick, rig.state::<Snake>().mode), (1, Mode::Playing));
}

#[test]
fn r_restarts_after_a_crash() {
    let mut rig = Rig::playing("snake");
    assert_eq!(rig.tap(&[ArrowUp]).frame(0).wait(1500).state::<Snake>().mode, Mode::Over);
    let seed = |rig: &Rig| rig.timeline::<Snake>().replay().game().config.seed;
    let old_seed = seed(&rig);
    let state = rig.tap(&[KeyR]).frame(0).frame(0).state::<Snake>();
    assert_eq!((state.mode, &state.body), (Mode::Playing, &model::<Snake>("").body));
    assert_ne!(seed(&rig), old_seed);
}

/// Plays for 3 seconds, changing keys at given tenths of a second, and notes the state each tenth.
fn play_at<G: Lesson>(
    frames_a_second: u32,
    moves: &[(u32, KeyCode, ButtonState)],
) -> (String, Vec<G::State>) {
    let mut rig = Rig::playing(G::NAME);
    // A head start of a millisecond keeps ticks clear of the edges of frames.
    rig.tap(&[Enter]).frame(0).frame(1);
    let mut states = Vec::new();
    for tenth in 0..30 {
        for &(_, key, state) in moves.iter().filter(|(at, ..)| *at == tenth) {
            rig.key(key, state, false);
        }
        for _ in 0..frames_a_second / 10 {
            rig.frame_of(Duration::from_secs(1) / frames_a_second);
        }
        states.push(rig.state::<G>().clone());
    }
    (rig.script::<G>(), states)
}

fn assert_same_at_any_frame_rate<G: Lesson>(script: &str) {
    use ButtonState::{Pressed, Released};
    let moves = [
        (3, ArrowUp, Pressed),
        (3, ArrowLeft, Pressed),
        (9, ArrowLeft, Released),
        (12, ArrowDown, Pressed),
        (18, ArrowRight, Pressed),
    ];
    let slow = play_at::<G>(10, &moves);
    assert_eq!((slow.0.as_str(), slow.1.last()), (script, Some(&model::<G>(script))));
    assert_eq!(play_at::<G>(60, &moves), slow);
    assert_eq!(play_at::<G>(240, &moves), slow);
}

#[test]
fn the_same_inputs_give_the_model_s_states_at_10_60_and_240_frames_a_second() {
    assert_same_at_any_frame_rate::<Snake>(
        "tick*2 +up +left tick*4 -left tick*2 +down tick*4 +right tick*8",
    );
    assert_same_at_any_frame_rate::<Catch>("tick*18 +left tick*36 -left tick*54 +right tick*72");
}

#[test]
fn a_key_is_in_the_picture_in_the_frame_of_the_next_tick() {
    let mut rig = Rig::playing("life");
    rig.tap(&[Enter]).frame(0).frame(100);
    rig.stroke(&[(20, 20)]).frame(50);
    assert_eq!(rig.pictures()[0].status.score, "Generation 0    Alive 6");
}

#[test]
fn messages_do_not_pile_up_while_the_clock_is_stopped() {
    let mut rig = Rig::playing("snake");
    for _ in 0..10 {
        rig.lose_focus().frame(16);
    }
    rig.frame(16).frame(16);
    assert_eq!(rig.app.world().resource::<Messages<bevy::window::WindowEvent>>().len(), 0);
}
