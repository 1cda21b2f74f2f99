//! Proves that the sandbox holds on this machine, before any answer is given to it.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use checker::child;
use checker::exit::Error;
use checker::new_package::whole_path;
use lesson_kit::exercise::Exercise;

use super::compiler::{Compiled, Compiler};
use crate::exercise_bank::ExerciseBank;
use crate::sandbox::{Backend, Role, Sandbox, SandboxDir};

const PROBE: &str = include_str!("../../probe/main.rs");
const RUN_TIMEOUT: Duration = Duration::from_secs(120);
const AS_ANOTHER_USER: &str = "This kernel has no Landlock, so answers would run as another user. \
    That user must be able to run Rust, and to enter no folder of yours.\n";
const ALTERNATIVES: &str = "Mark under WSL 2 or on another Linux, or in the container of docs/marking.md. \
    If you have read the hand-ins and trust them, `--trusted` runs them with all your rights.";

/// What no answer may read: each solution, the program that holds their text, and `others`.
pub(super) fn secrets(
    bank: &ExerciseBank,
    exercises: &[&Exercise],
    others: Vec<PathBuf>,
) -> Result<Vec<PathBuf>, Error> {
    let solutions = exercises.iter().map(|exercise| {
        let checkout = bank.checkout_of(exercise);
        checkout.path(&format!("{}/solution.rs", checkout.folder_of(exercise)))
    });
    let all = solutions.chain([bank.program.clone()]).chain(others);
    all.map(|path| whole_path(&path)).collect()
}

/// It is an error if an answer could read or write any of `guarded`, of which the first is a file.
pub(super) fn prove(
    sandbox: &Sandbox,
    compiler: &Compiler,
    guarded: &[PathBuf],
) -> Result<(), Error> {
    let Some(fault) = find_fault(sandbox, compiler, guarded)? else { return Ok(()) };
    let how = if sandbox.backend == Some(Backend::OtherUser) { AS_ANOTHER_USER } else { "" };
    Err(Error::Unusable(format!(
        "answers cannot be contained here, so none was run.\n\n{how}{}\n\n{ALTERNATIVES}",
        fault.trim_end()
    )))
}

fn find_fault(
    sandbox: &Sandbox,
    compiler: &Compiler,
    guarded: &[PathBuf],
) -> Result<Option<String>, Error> {
    if sandbox.backend.is_none() {
        return Ok(Some("This system has neither Landlock nor Seatbelt.".to_owned()));
    }
    let (dir, neighbour) = (sandbox.new_dir()?, sandbox.new_dir()?);
    let includes = format!("fn main() {{ let _ = include_bytes!({:?}); }}", guarded[0]);
    if let Compiled::Program { .. } = compile(compiler, &dir, &includes)? {
        return Ok(Some(format!("An answer can include {}", guarded[0].display())));
    }
    let program = match compile(compiler, &dir, PROBE)? {
        Compiled::Program { file, .. } => file,
        Compiled::Refused { errors: why, .. } | Compiled::GaveUp(why) => return Ok(Some(why)),
    };

    // With no loopback, as in some containers, there is no network to reach.
    let server =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|it| Ok((it.local_addr()?, it)));
    let mut probe = dir.command(Role::Answer, &program)?;
    probe.envs(server.iter().map(|(address, _)| ("SERVER", address.to_string())));
    probe.env("MARKER", std::process::id().to_string());
    probe.args(&sandbox.readable).arg("--").args(guarded);
    probe.args([neighbour.folder(), Path::new("/proc/self/mem")]);
    let said = child::capture_within(&mut probe, Stdio::null(), RUN_TIMEOUT)?;
    let holds = said.stdout == "done\n";
    Ok((!holds).then(|| said.stdout.replace("done\n", "") + &said.stderr))
}

fn compile(compiler: &Compiler, dir: &SandboxDir, source: &str) -> Result<Compiled, Error> {
    fs::write(dir.folder().join("probe.rs"), source)
        .map_err(Error::cannot("write a temporary file"))?;
    compiler.compile(dir, "probe.rs", |rustc| _ = rustc.arg("--edition=2024"))
}
