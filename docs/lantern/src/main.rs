//! The game in a window of its own, or in a web page.

fn main() -> std::process::ExitCode {
    lab::play(lantern::Lantern::default())
}
