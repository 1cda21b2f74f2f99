//! A key records a wish. A tick decides, and then changes.
//!
//! `cargo run -p state-core --example plain_elevator`

const TOP_FLOOR: i32 = 5;

#[derive(Debug)]
struct State {
    floor: i32,
}

#[derive(Debug)]
struct Wishes {
    step: Option<i32>, // 1 for up, -1 for down
}

fn on_key(wishes: &mut Wishes, step: i32) {
    wishes.step = Some(step);
}

fn on_tick(state: &mut State, wishes: &mut Wishes) {
    // Decide. `take` gives the wish, and leaves `None` in its place.
    let wanted = state.floor + wishes.step.take().unwrap_or(0);
    let next = if (0..=TOP_FLOOR).contains(&wanted) { wanted } else { state.floor };

    // Commit.
    state.floor = next;
}

fn main() {
    let mut state = State { floor: 0 };
    let mut wishes = Wishes { step: None };
    for word in ["up", "up", "up", "tick", "tick"] {
        match word {
            "up" => on_key(&mut wishes, 1),
            "down" => on_key(&mut wishes, -1),
            _ => on_tick(&mut state, &mut wishes),
        }
        println!("{word:4} {state:?} {wishes:?}");
    }
}
