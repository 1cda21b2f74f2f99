// A lesson's `exercise-NAME` test. It runs the check of that name, so that the lesson's crate does
// not depend on its checks. Cargo wants a file for each target, so each includes this one.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let needs_bevy = env!("CARGO_PKG_NAME") == "wiring";
    let check = Command::new(env!("CARGO"))
        .args(["test", "--profile=course", "--package=course-pack"])
        .arg(if needs_bevy { "--features=bevy" } else { "--package=course" })
        .args(["--test", &env!("CARGO_CRATE_NAME").replace('_', "-")])
        .status()?;
    Ok(if check.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
