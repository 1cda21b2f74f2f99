//! What the lab would send to the speaker.

use bevy::prelude::KeyCode::{KeyM, Period, Space};
use lesson_kit::view::Sound;
use session::{Opening, Place, effects};

use super::rig::Rig;
use crate::board::Speaker;

/// The next tick is a meal.
fn before_a_meal() -> Rig {
    let mut rig = Rig::menu();
    let file = "format = 1\ngame = 'snake'\nscript = 'tick*2 up tick right tick*5'";
    rig.open(Opening::file("", file).at(Place::Tick(7)));
    rig
}

/// The next second, in one channel, without the silence at its end.
fn samples(rig: &Rig) -> Vec<f32> {
    let mut samples = vec![0.0; effects::RATE as usize];
    rig.app.world().resource::<Speaker>().mixer().fill(&mut samples, 1, effects::RATE);
    samples.truncate(samples.iter().rposition(|&it| it != 0.0).map_or(0, |last| last + 1));
    samples
}

#[test]
fn a_tick_of_the_running_clock_is_heard() {
    assert!(
        samples(before_a_meal().tap(&[Space]).frame(0).wait(150)) == effects::samples(Sound::Coin)
    );
}

#[test]
fn a_step_is_silent_and_so_is_a_muted_lab() {
    assert!(samples(before_a_meal().tap(&[Period]).settle()).is_empty());
    assert!(samples(before_a_meal().tap(&[KeyM, Space]).frame(0).wait(150)).is_empty());
    assert!(
        samples(before_a_meal().tap(&[Space]).frame(0).wait(150).tap(&[KeyM]).frame(0)).is_empty()
    );
}
