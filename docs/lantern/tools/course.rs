//! What `cargo course` runs.

fn main() -> std::process::ExitCode {
    workshop::course()
}
