//! Two timers in plain Rust: a countdown and a deadline.

const DARK_AFTER: u32 = 3; // ticks

#[derive(Debug, Default)]
struct State {
    light_left: u32, // a countdown
    now: u32,
    fan_until: u32, // a deadline
}

fn tick(state: &mut State, saw_someone: bool) {
    state.now += 1;
    if saw_someone {
        state.light_left = DARK_AFTER;
        state.fan_until = state.now + DARK_AFTER;
    } else {
        state.light_left = state.light_left.saturating_sub(1); // it stops at 0
    }
}

fn main() {
    let mut state = State::default();
    for saw_someone in [true, false, true, false, false, false] {
        tick(&mut state, saw_someone);
        let (light, fan) = (state.light_left > 0, state.now < state.fan_until);
        println!("{state:?} light {light}, fan {fan}");
    }
}
