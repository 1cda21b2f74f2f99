//! A lesson's `proofs` test. It runs the proofs of that lesson's checks.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let lesson = env!("CARGO_PKG_NAME").replace('-', "_");
    let proofs = Command::new(env!("CARGO"))
        .args(["test", "--package=course-pack"])
        .args((lesson == "wiring").then_some("--features=bevy"))
        .args(["--lib", &format!("checks::{lesson}::"), "--"])
        .args(std::env::args_os().skip(1))
        .status()?;
    Ok(if proofs.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
