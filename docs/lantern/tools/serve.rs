//! Gives the game to the lab, to the check and to `cargo course replay`.

fn main() -> std::process::ExitCode {
    workshop::serve(lantern::lesson::random_play)
}
