//! Proves that the sandbox holds on this machine, before any answer is given to it.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use checker::child;
use checker::exit::Error;

use super::compiler::{Compiled, Compiler};
use crate::sandbox::{Cell, Role, Sandbox};

const PROBE: &str = include_str!("../../probe/main.rs");
const TIME_TO_RUN: Duration = Duration::from_secs(120);

/// What went wrong, if anything did. No answer may read, or write to, any of `guarded`, of which the
/// first is a file.
pub(super) fn fault(
    sandbox: &Sandbox,
    compiler: &Compiler,
    guarded: &[PathBuf],
) -> Result<Option<String>, Error> {
    let (cell, neighbour) = (sandbox.cell()?, sandbox.cell()?);
    let includes = format!("fn main() {{ let _ = include_bytes!({:?}); }}", guarded[0]);
    if let Compiled::Program { .. } = compile(compiler, &cell, &includes)? {
        return Ok(Some(format!("An answer can include {}", guarded[0].display())));
    }
    let program = match compile(compiler, &cell, PROBE)? {
        Compiled::Program { file, .. } => file,
        Compiled::Refused { errors: why, .. } | Compiled::GaveUp(why) => return Ok(Some(why)),
    };

    // With no loopback, as in some containers, there is no network to reach.
    let server =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|it| Ok((it.local_addr()?, it)));
    let mut probe = cell.command(Role::Answer, &program)?;
    probe.envs(server.iter().map(|(address, _)| ("SERVER", address.to_string())));
    probe.env("MARKER", std::process::id().to_string());
    probe.args(&sandbox.readable).arg("--").args(guarded);
    probe.args([neighbour.folder(), Path::new("/proc/self/mem")]);
    let said = child::capture_within(&mut probe, Stdio::null(), TIME_TO_RUN)?;
    let holds = said.stdout == "done\n";
    Ok((!holds).then(|| said.stdout.replace("done\n", "") + &said.stderr))
}

fn compile(compiler: &Compiler, cell: &Cell, source: &str) -> Result<Compiled, Error> {
    fs::write(cell.folder().join("probe.rs"), source)
        .map_err(Error::cannot("write a temporary file"))?;
    compiler.compile(cell, "probe.rs", |rustc| _ = rustc.arg("--edition=2024"))
}
