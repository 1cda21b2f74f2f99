//! The loop inside a game engine, with a fixed timestep.
//!
//! `cargo run -p wiring --example plain_loop`

const PERIOD: u32 = 50; // milliseconds from one tick to the next

#[derive(Debug, Default)]
struct State {
    by_asking: u32,
    by_wishing: u32,
}

/// Plays 200 milliseconds, with one press in the first frame.
fn play(frame_length: u32) -> State {
    let mut state = State::default();
    let mut wishes = 0;
    let mut unspent_time = 0;

    for frame in 0..200 / frame_length {
        // Once in each frame: read the keyboard.
        let just_pressed = frame == 0;
        if just_pressed {
            wishes += 1;
        }

        // Any number of times in a frame: tick.
        unspent_time += frame_length;
        while unspent_time >= PERIOD {
            unspent_time -= PERIOD;
            if just_pressed {
                state.by_asking += 1; // the wrong way
            }
            if wishes > 0 {
                wishes -= 1;
                state.by_wishing += 1; // the right way
            }
        }

        // Once in each frame: draw.
    }
    state
}

fn main() {
    for frame_length in [10, 50, 100] {
        println!("{frame_length:3} ms a frame: {:?}", play(frame_length));
    }
}
