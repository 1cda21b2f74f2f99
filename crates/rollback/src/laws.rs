//! What is always true of two machines that use rollback.

use state_core::{Law, Verdict, require};

use crate::{Cure, Duel, State};

pub(crate) fn all() -> Vec<Law<Duel>> {
    vec![
        Law::of_state(
            "confirmed-ticks-agree",
            "With rollback, a machine that has heard of every change of push shows the true game.",
            confirmed_ticks_agree,
        ),
        Law::of_state(
            "own-key-at-once",
            "Unless it waits, a machine shows its own paddle where it truly is.",
            own_key_at_once,
        ),
    ]
}

fn confirmed_ticks_agree(_: &Duel, state: &State) -> Verdict {
    for (name, shown, other) in [("left", state.left, 1), ("right", state.right, 0)] {
        let has_heard_all = state.arrived[other] >= state.steady[other].1;
        if state.settings.cure == Cure::Rollback && has_heard_all {
            require(shown == state.truth, || format!("the {name} one shows another"))?;
        }
    }
    Ok(())
}

fn own_key_at_once(_: &Duel, State { left, right, truth, settings, .. }: &State) -> Verdict {
    let own = [left.paddles[0], right.paddles[1]];
    require(settings.cure == Cure::Waiting || own == truth.paddles, || {
        format!("they show {own:?}, and not {:?}", truth.paddles)
    })
}
