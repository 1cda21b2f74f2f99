//! Three wrong rules that are easy to write.

use lesson_kit::Mistake;

use crate::{Config, Decision, Download, News, Phase, State, rules};

pub(super) fn all() -> Vec<Mistake<Download>> {
    vec![
        Mistake {
            name: "done-after-cancel",
            does: "Keeps a piece that arrives after a cancel, so a cancelled download can end as done.",
            tempting: "The request was cancelled, so surely no reply can come.",
            swap: |mut game| {
                game.rules.counts =
                    |state, number| state.phase != Phase::Idle && number == state.tries;
                game
            },
        },
        Mistake {
            name: "any-try-counts",
            does: "Takes a late piece of an old try for a piece of the new one.",
            tempting: "Only one try is active, so every piece seems to be its own.",
            swap: |mut game| {
                game.rules.counts = |state, _| state.phase == Phase::Receiving;
                game
            },
        },
        Mistake {
            name: "timer-never-reset",
            does: "Counts the time-out from the request, so a slow try that works is ended.",
            tempting: "On a fast network, the whole file arrives before the timer matters.",
            swap: |mut game| {
                game.rules.plan = leave_the_timer_running;
                game
            },
        },
    ]
}

fn leave_the_timer_running(config: &Config, state: &State, news: News) -> Decision {
    match rules::plan(config, state, news) {
        Decision::Receive { pieces, .. } => {
            Decision::Receive { pieces, ticks_left: (state.ticks_left - 1).max(1) }
        }
        other => other,
    }
}
