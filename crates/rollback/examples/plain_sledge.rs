//! Replay and rewind in plain Rust.

#[derive(Clone, Copy, Debug)]
struct State {
    place: i32,
    speed: i32,
}

const START: State = State { place: 0, speed: 0 };

fn step(state: State, push: i32) -> State {
    let speed = state.speed + push;
    State { place: state.place + speed, speed }
}

fn play(mut state: State, pushes: &[i32]) -> State {
    for &push in pushes {
        state = step(state, push);
    }
    state
}

fn main() {
    let mut pushes = [1, 0, 0, 0, 0];
    let snapshot = play(START, &pushes[..2]);
    println!("after 2 ticks: {snapshot:?}");
    println!("after 5 ticks: {:?}", play(snapshot, &pushes[2..]));

    pushes[2] = 1; // late news: there was a push on that tick
    println!("played again:  {:?}", play(snapshot, &pushes[2..]));
}
