//! What is true of every download, as ordinary property tests. Copy the form into any project.
//!
//! `PROPTEST_CASES=10000` tries more cases, and `PROPTEST_RNG_SEED=1` tries others.

use proptest::prelude::*;
use state_core::{Game, Input, Queue};

use timers::lesson::random_play;
use timers::{Config, Decision, Download, Key, Phase};

/// Two minutes. Proptest's 256 cases are then more than eight hours.
const TICKS: usize = 1200;

proptest! {
    /// The network sends one piece after another, each after a delay. It stops for no cancel and no
    /// time-out, so the pieces of old tries keep arriving. The user starts again and again.
    #[test]
    fn on_a_bad_network_each_file_is_whole_and_in_order(
        delays in prop::collection::vec(prop_oneof![4 => 0..3_usize, 1 => 0..60_usize], 1..50),
        cancel_every in 30..400_usize,
    ) {
        let download = Download::new(Config { size: 12, ..Config::default() });
        let (mut state, mut wishes) = (download.start(), Queue::default());
        let mut delays = delays.into_iter().cycle();
        // For each tick, the pieces that arrive: the number of the try, and the place in the file.
        let mut arrivals = vec![Vec::new(); TICKS];
        let mut file = Vec::new();

        for now in 0..TICKS {
            let pieces = arrivals[now].clone();
            let user = if now % cancel_every == 0 { Key::Cancel } else { Key::Start };
            for key in pieces.iter().map(|&(number, _)| Key::Piece(number)).chain([user]) {
                download.wish(&state, &mut wishes, Input::Press(key));
            }
            let decision = download.decide(&state, &mut wishes);
            download.commit(&mut state, decision);

            if let Decision::Receive { .. } = decision {
                file.extend(pieces.iter().filter(|it| it.0 == state.tries).map(|it| it.1));
            }
            if let Decision::Send(request) = decision {
                file.truncate(request.from as usize);
                let mut then = now + 1;
                for (place, delay) in (request.from..12).zip(&mut delays) {
                    then += delay;
                    arrivals.get_mut(then).into_iter().for_each(|it| it.push((request.number, place)));
                }
            }
            prop_assert!(file.iter().copied().eq(0..state.received), "{:?}", file);
        }
    }

    #[test]
    fn left_alone_a_download_always_ends(replay in random_play()) {
        let (download, mut state) = (replay.game(), replay.states().pop().unwrap());
        for _ in 0..100 {
            download.tick(&mut state, &mut Queue::default());
        }
        prop_assert!(!state.phase.is_active());
    }
}

#[test]
fn the_laws_hold_each_ending_is_reached_and_each_mistake_is_found() {
    random_play().assert_sound();
    random_play().assert_finds_every_mistake();
    random_play().assert_reaches(&[
        ("done", |_, step| step.after.phase == Phase::Done),
        ("failed", |_, step| step.after.phase == Phase::Failed),
        ("cancelled", |_, step| step.after.phase == Phase::Cancelled),
        ("a second wait in a row", |_, step| step.after.time_outs == 2),
    ]);
}
