//! A state, a click and a picture, with a counter that saves a scan.
//!
//! `cargo run -p tictactoe-tracker --example plain_lamps`

#[derive(Debug)]
struct State {
    lamps: [bool; 3],
    lit: usize, // how many of the lamps are on
}

fn on_click(state: &mut State, place: usize) {
    state.lamps[place] = !state.lamps[place];
    if state.lamps[place] {
        state.lit += 1;
    } else {
        state.lit -= 1;
    }
}

fn picture(state: &State) -> String {
    let mut row = String::new();
    for is_on in state.lamps {
        row.push(if is_on { '*' } else { '.' });
    }
    if state.lit == state.lamps.len() {
        row.push_str(" won!");
    }
    row
}

fn main() {
    let mut state = State { lamps: [false; 3], lit: 0 };
    for place in [0, 2, 0, 1, 0] {
        on_click(&mut state, place);
        println!("{state:?} {}", picture(&state));
    }
}
