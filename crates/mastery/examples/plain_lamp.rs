//! The smallest simulation: a lamp that loses its charge unless the player winds it.
//!
//! `cargo run -p mastery --example plain_lamp`

#[derive(Debug)]
struct State {
    charge: usize,
}

fn on_key(wants_to_wind: &mut bool) {
    *wants_to_wind = true;
}

fn on_tick(state: &mut State, wants_to_wind: &mut bool) {
    let next = if *wants_to_wind {
        (state.charge + 3).min(10)
    } else {
        state.charge.saturating_sub(1) // it stops at 0
    };
    *wants_to_wind = false;
    state.charge = next;
}

fn main() {
    let mut state = State { charge: 7 };
    let mut wants_to_wind = false;
    for word in ["tick", "up", "tick", "up", "tick"] {
        match word {
            "up" => on_key(&mut wants_to_wind),
            _ => on_tick(&mut state, &mut wants_to_wind),
        }
        assert!(state.charge <= 10); // the law
        println!("{word:4} {state:?}");
    }
}
