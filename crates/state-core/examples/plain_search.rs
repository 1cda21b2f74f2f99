//! A law, and a search for the shortest script that breaks it.
//!
//! `cargo run -p state-core --example plain_search`

#[derive(Debug)]
struct State {
    floor: i32,
    is_open: bool,
}

fn tick(state: &mut State, key: &str) {
    match key {
        "open" => state.is_open = true,
        "close" => state.is_open = false,
        "up" if !state.is_open && state.floor < 3 => state.floor += 1,
        "down" if state.floor > 0 => state.floor -= 1, // the bug is here
        _ => {}
    }
}

/// The law: the elevator never moves with its door open.
fn keeps_the_law(script: &[&str]) -> bool {
    let mut state = State { floor: 0, is_open: false };
    for key in script {
        let before = state.floor;
        tick(&mut state, key);
        if state.is_open && state.floor != before {
            println!("{script:?} moves from floor {before} to {state:?}");
            return false;
        }
    }
    true
}

fn main() {
    // Every script of one key, then every script of two, and so on.
    let mut scripts = vec![Vec::new()];
    let mut next = 0;
    while keeps_the_law(&scripts[next]) {
        for key in ["up", "down", "open", "close"] {
            let mut longer = scripts[next].clone();
            longer.push(key);
            scripts.push(longer);
        }
        next += 1;
    }
    println!("The {next} scripts before it kept the law.");
}
