//! The whole process of the game. Each rule that it calls is in `rules.rs`, under the same name,
//! except for `spend`, which is in `spending.rs`.

use std::time::Duration;

use state_core::{Fate, Game, Held, Input, Law};

use crate::{Action, Catch, Controls, Key, Mode, TICKS_PER_SECOND, World, laws, picture};

/// What a tick is about to do. It carries the whole next world, built separately from the old one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// What the keys asked for.
    pub controls: Controls,
    /// What the mode machine chose.
    pub action: Action,
    /// What becomes of the ball, if it lands.
    pub landing: Option<Landing>,
    /// The world after the tick.
    pub next: World,
}

/// The end of one ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// On the paddle.
    Caught,
    /// Beside it.
    Missed,
}

impl Catch {
    /// The world one tick later. It needs no keyboard and no clock, and leaves `world` as it was.
    pub fn step(&self, world: World, controls: Controls) -> World {
        match self.action(world.mode, controls) {
            Action::Quit => World { mode: Mode::Quit, ..world },
            Action::Restart => self.new_game(),
            Action::Pause => World { mode: Mode::Paused, ..world },
            Action::Resume => World { mode: Mode::Playing, ..world },
            Action::Advance => self.advance(world, controls.axis),
            Action::Rest => world,
        }
    }
}

impl Game for Catch {
    type State = World;
    type Key = Key;
    type Wishes = Held<Key>;
    type Decision = Decision;

    fn start(&self) -> World {
        self.new_game()
    }

    fn wish(&self, _world: &World, wishes: &mut Held<Key>, input: Input<Key>) -> Fate {
        wishes.record(input)
    }

    fn decide(&self, &world: &World, wishes: &mut Held<Key>) -> Decision {
        let controls = self.controls(wishes);
        let action = self.action(world.mode, controls);
        self.spend(wishes, world.mode, controls, action);

        let next = self.step(world, controls);
        Decision { controls, action, landing: landing(world, next), next }
    }

    fn commit(&self, world: &mut World, decision: Decision) {
        *world = decision.next;
    }

    fn picture(&self, world: &World) -> String {
        picture::draw(&self.config, world)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }

    fn period(&self) -> Duration {
        Duration::from_secs_f64(1.0 / TICKS_PER_SECOND)
    }
}

fn landing(world: World, next: World) -> Option<Landing> {
    if next.score > world.score {
        Some(Landing::Caught)
    } else if next.misses > world.misses {
        Some(Landing::Missed)
    } else {
        None
    }
}
