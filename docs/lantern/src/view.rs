//! The keys, the words and the sounds. Nothing here can change a state.

use crate::state::{Decision, Key, Kind, Mode, State};
use crate::{Lantern, scene};
use lesson_kit::view::{Halt, Keycap, Sound, Status, View};
use state_core::{Direction, Step};

pub(crate) fn view() -> View<Lantern> {
    let left = [Keycap::Arrow(Direction::Left), Keycap::Char('a')].map(|cap| (cap, Key::Left));
    let right = [Keycap::Arrow(Direction::Right), Keycap::Char('d')].map(|cap| (cap, Key::Right));
    let jump = [Keycap::Space, Keycap::Arrow(Direction::Up)].map(|cap| (cap, Key::Jump));
    View::new("Lantern", "Gather fireflies, and light the beacon.")
        .drawn_by(scene::draw)
        .with_bindings([left, right, jump].concat())
        .with_labels([(Key::Left, "run"), (Key::Right, "run"), (Key::Jump, "jump")])
        .with_status(status)
        .with_sounds(sounds)
        .with_best_score(|state| state.score)
        .starts_at_once()
}

fn status(_: &Lantern, state: &State) -> Status {
    let halt = match state.mode {
        Mode::Won if state.ticks_in_mode > 90 => Some(Halt::Won("The beacon is lit.".into())),
        Mode::Lost => Some(Halt::Lost("Your lantern went out.".into())),
        _ => None,
    };
    Status { score: format!("Score {}", state.score), halt }
}

fn sounds(_: &Lantern, &Step { before, decision, after, .. }: &Step<Lantern>) -> Vec<Sound> {
    let effect = match decision {
        Decision::Use(_, Kind::Firefly, _) => Some(Sound::File("chime.wav")),
        Decision::Use(_, Kind::Lamp, _) => Some(Sound::Coin),
        Decision::Use(_, Kind::Beacon, _) => Some(Sound::Win),
        Decision::Use(..) => Some(Sound::Hit),
        Decision::Faint(..) => Some(Sound::Lose),
        _ => (after.hero.speed.y < before.hero.speed.y.min(0.0)).then_some(Sound::Jump),
    };
    let music =
        (!matches!(after.mode, Mode::Title | Mode::Lost)).then_some(Sound::Music("music.wav"));
    effect.into_iter().chain(music).collect()
}
