//! Four wrong rules that are easy to write.

use std::collections::BTreeSet;

use lesson_kit::Mistake;
use state_core::Held;

use crate::{Action, Ball, Catch, Config, Controls, Key, Mode, TICKS_PER_SECOND, World, rules};

pub(super) fn all() -> Vec<Mistake<Catch>> {
    vec![
        Mistake {
            name: "latched-pause",
            does: "Never clears the pause flag, so one press pauses and resumes on every tick.",
            tempting: "A held direction needs no clearing after a tick, and a command looks just like one.",
            swap: |mut game| {
                game.rules.spend = keep_the_pause;
                game
            },
        },
        Mistake {
            name: "duplicate-keys",
            does: "Adds up the keys, so one that is pressed and held, or pressed twice, doubles the speed.",
            tempting: "\"For each key, add its direction\" is the obvious loop.",
            swap: |mut game| {
                game.rules.controls = add_up_the_keys;
                game
            },
        },
        Mistake {
            name: "ball-counted-twice",
            does: "Counts a ball at the paddle but replaces it at the bottom, so each tick between counts it again.",
            tempting: "Scoring a ball and removing it look like two jobs, each with its own `if`.",
            swap: |mut game| {
                game.rules.advance = replace_at_the_bottom;
                game
            },
        },
        Mistake {
            name: "last-command-wins",
            does: "Obeys whichever command came last, so a pause can cancel a quit.",
            tempting: "Handling events one by one feels fair, and hides a priority in their order.",
            swap: |mut game| {
                game.rules.controls = obey_the_last_command;
                game
            },
        },
    ]
}

fn keep_the_pause(wishes: &mut Held<Key>, mode: Mode, controls: Controls, action: Action) {
    if !matches!(action, Action::Pause | Action::Resume) {
        rules::spend(wishes, mode, controls, action);
    }
}

fn add_up_the_keys(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let count = |side| held.iter().chain(presses).filter(|&&key| key == side).count() as i32;
    Controls { axis: count(Key::Right) - count(Key::Left), ..rules::controls(held, presses) }
}

fn replace_at_the_bottom(config: &Config, world: World, axis: i32) -> World {
    let counted = rules::advance(config, world, axis);
    let ball = Ball { y: world.ball.y + config.ball_speed / TICKS_PER_SECOND, ..world.ball };
    if ball.y + config.radius < config.height { World { ball, ..counted } } else { counted }
}

fn obey_the_last_command(held: &BTreeSet<Key>, presses: &[Key]) -> Controls {
    let last = presses.iter().copied().rfind(|key| !matches!(key, Key::Left | Key::Right));
    Controls {
        pause: last == Some(Key::Pause),
        restart: last == Some(Key::Restart),
        quit: last == Some(Key::Quit),
        ..rules::controls(held, presses)
    }
}
