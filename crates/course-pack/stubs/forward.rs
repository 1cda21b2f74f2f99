// A lesson's `exercise-NAME` test. It runs the check of that name, so that the lesson's crate does
// not depend on its checks. Cargo wants a file for each target, so each includes this one.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let check = Command::new(env!("CARGO"))
        .args(["test", "--profile=course", "--package=course", "--package=course-pack", "--test"])
        .arg(env!("CARGO_CRATE_NAME").replace('_', "-"))
        .status()?;
    Ok(if check.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
