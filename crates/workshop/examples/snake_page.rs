//! The game on the site's front page.

fn main() -> std::process::ExitCode {
    workshop::serve(snake::lesson::random_play)
}
