//! The download's rules. Each is a pure function: none reads a clock, sleeps or sends.

use crate::{Config, Decision, News, Phase, Request, State};

/// Whether a piece of the try with this number is still wanted.
pub fn counts(state: &State, number: u32) -> bool {
    state.phase == Phase::Receiving && number == state.tries
}

/// What a tick does. A cancel comes first, and a piece comes before a time-out.
pub fn plan(config: &Config, state: &State, news: News) -> Decision {
    let send = |from| Decision::Send(Request { number: state.tries + 1, from });
    match state.phase {
        _ if news.cancel => Decision::Cancel,
        _ if news.pieces > 0 => {
            let pieces = news.pieces.min(config.size - state.received);
            Decision::Receive { pieces, ticks_left: config.time_out }
        }
        _ if news.start => send(0),
        Phase::Receiving if state.ticks_left == 1 => after_a_time_out(config, state),
        Phase::Waiting if state.ticks_left == 1 => send(state.received),
        Phase::Receiving | Phase::Waiting => Decision::CountDown,
        Phase::Idle | Phase::Done | Phase::Failed | Phase::Cancelled => Decision::Rest,
    }
}

fn after_a_time_out(config: &Config, state: &State) -> Decision {
    if state.time_outs + 1 == config.most_time_outs {
        Decision::GiveUp
    } else {
        Decision::BackOff(config.first_wait * 2_u32.pow(state.time_outs))
    }
}
