//! A tick asks all of its questions before it changes anything.
//!
//! `cargo run -p breaker --example plain_push`

const WALL: i32 = 4;

#[derive(Debug)]
struct State {
    worker: i32,
    barrel: i32,
}

#[derive(Clone, Copy, Debug)]
enum Decision {
    Walk,
    Push,
    Wait,
}

fn decide(state: &State) -> Decision {
    let target = state.worker + 1;
    if target != state.barrel {
        Decision::Walk
    } else if state.barrel + 1 != WALL {
        Decision::Push // the barrel has a target too, and that is free
    } else {
        Decision::Wait
    }
}

fn commit(state: &mut State, decision: Decision) {
    match decision {
        Decision::Walk => state.worker += 1,
        Decision::Push => {
            state.worker += 1;
            state.barrel += 1;
        }
        Decision::Wait => {}
    }
}

fn main() {
    let mut state = State { worker: 0, barrel: 2 };
    for _ in 0..3 {
        let decision = decide(&state);
        commit(&mut state, decision);
        println!("{decision:?} {state:?}");
    }
}
