//! The whole process of the game.

use crate::state::{Config, Decision, Hero, Key, Kind::*, Mode, State};
use crate::{hero, laws, level};
use glam::vec2;
use state_core::{Dice, Fate, Game, Held, Input, Law};
use std::time::Duration;

const LIVES: u32 = 4;
const FAINT_TICKS: u64 = 50;

#[derive(Clone, Debug, Default)]
pub struct Lantern {
    pub config: Config,
}

impl Game for Lantern {
    type State = State;
    type Key = Key;
    type Wishes = Held<Key>;
    type Decision = Decision;

    fn start(&self) -> State {
        let hero = Hero { at: vec2(72.0, 152.0), ..Hero::default() };
        let things = level::things(Dice::new(self.config.seed));
        State { hero, lives: LIVES, checkpoint: hero.at, things, ..State::default() }
    }

    fn wish(&self, _: &State, keys: &mut Held<Key>, input: Input<Key>) -> Fate {
        keys.record(input)
    }

    fn decide(&self, state: &State, keys: &mut Held<Key>) -> Decision {
        match (state.mode, keys.was_pressed(Key::Jump)) {
            (Mode::Title, true) => Decision::Spawn,
            (Mode::Fainted, _) if state.ticks_in_mode >= FAINT_TICKS => Decision::Spawn,
            (Mode::Playing, _) => meet(state, hero::moved(state.hero, keys)),
            _ => Decision::Wait,
        }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        let mode = state.mode;
        let fresh = Hero { at: state.checkpoint, ..Hero::default() };
        match decision {
            Decision::Wait => {}
            Decision::Spawn => (state.hero, state.mode) = (fresh, Mode::Playing),
            Decision::Move(hero) => state.hero = hero,
            Decision::Use(hero, _, index) => use_thing(state, hero, index),
            Decision::Faint(hero, _) => {
                (state.hero, state.lives) = (hero, state.lives - 1);
                state.mode = if state.lives > 0 { Mode::Fainted } else { Mode::Lost };
            }
        }
        state.things.iter_mut().for_each(level::advance);
        state.time += u64::from(mode != Mode::Title);
        state.ticks_in_mode = if state.mode == mode { state.ticks_in_mode + 1 } else { 0 };
    }

    fn picture(&self, State { mode, hero, lives, score, .. }: &State) -> String {
        format!("{mode:?} at {}, lives {lives}, score {score}", hero.at)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }

    fn period(&self) -> Duration {
        Duration::from_secs(1) / 60
    }
}

/// What happens to a hero who has just moved. A second thing in reach waits for the next tick.
fn meet(state: &State, hero: Hero) -> Decision {
    let bounced = Hero { speed: hero.speed.with_y(-hero::JUMP_SPEED), ..hero };
    for (index, thing) in state.things.iter().enumerate().filter(|(_, it)| it.used_at.is_none()) {
        let within = |x, y| (thing.at - hero.at).abs().cmplt(vec2(x, y)).all();
        let stomps = state.hero.at.y < thing.at.y - 4.0 && within(11.0, 11.0);
        // A friend is easier to reach than an enemy, and nobody can jump over a lamp.
        return match thing.kind {
            Firefly if within(12.0, 15.0) => Decision::Use(hero, Firefly, index),
            Beacon if within(22.0, 1.0) => Decision::Use(hero, Beacon, index),
            Lamp if within(8.0, level::SIZE.y) => Decision::Use(hero, Lamp, index),
            Beetle | Bat if stomps => Decision::Use(bounced, thing.kind, index),
            Beetle | Bat | Thorns if within(9.0, 8.0) => Decision::Faint(hero, Some(thing.kind)),
            _ => continue,
        };
    }
    if hero.at.y > level::SIZE.y { Decision::Faint(hero, None) } else { Decision::Move(hero) }
}

fn use_thing(state: &mut State, hero: Hero, index: usize) {
    (state.hero, state.things[index].used_at) = (hero, Some(state.time));
    let time_bonus = 20 * 120_u64.saturating_sub(state.time / 60);
    match state.things[index].kind {
        Firefly => state.score += 100,
        Beetle | Bat | Thorns => state.score += 50,
        Lamp => state.checkpoint = state.things[index].at,
        Beacon => (state.mode, state.score) = (Mode::Won, state.score + time_bonus),
    }
}
