//! What is always true of a download.

use state_core::{Law, Step, Verdict, require};

use crate::{Decision, Download, Phase, State};

pub(crate) fn all() -> Vec<Law<Download>> {
    vec![
        Law::of_state(
            "done-means-whole",
            "It is done exactly when it has every piece.",
            done_means_whole,
        ),
        Law::of_step(
            "cancelled-stays",
            "Only a new start changes a cancelled download.",
            cancelled_stays,
        ),
        Law::of_state(
            "a-timer-runs",
            "A timer runs exactly while a download is active.",
            a_timer_runs,
        ),
        Law::of_step("fresh-numbers", "Each try has a number of its own.", fresh_numbers),
    ]
}

fn done_means_whole(game: &Download, &State { phase, received, .. }: &State) -> Verdict {
    require((phase == Phase::Done) == (received == game.config.size), || {
        format!("it is {phase:?} with {received} pieces")
    })
}

fn cancelled_stays(_: &Download, Step { before, decision, after, .. }: &Step<Download>) -> Verdict {
    let may_change = before.phase != Phase::Cancelled || matches!(decision, Decision::Send(_));
    require(may_change || before == after, || {
        format!("it is {:?}, with {} pieces", after.phase, after.received)
    })
}

/// So no download waits for ever.
fn a_timer_runs(_: &Download, &State { phase, ticks_left, .. }: &State) -> Verdict {
    require(phase.is_active() == (ticks_left > 0), || {
        format!("{phase:?} has {ticks_left} ticks left")
    })
}

fn fresh_numbers(_: &Download, step: &Step<Download>) -> Verdict {
    let Decision::Send(request) = step.decision else { return Ok(()) };
    require(request.number > step.before.tries, || format!("{} was used before", request.number))
}
