//! Gives the game to the lab, to the check and to `cargo course replay`.

fn main() -> std::process::ExitCode {
    workshop::serve(your_game::lesson::random_play)
}
