//! Seatbelt, by way of the system's own `sandbox-exec`.

use std::convert::Infallible;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use super::policy::{Backend, Policy, Role};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// The linker and the system's libraries.
const SYSTEM: [&str; 15] = [
    "/bin",
    "/usr",
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Preferences",
    "/Applications",
    "/opt/homebrew",
    "/nix/store",
    "/private/var/db",
    "/private/var/select",
    "/dev/random",
    "/dev/urandom",
];
/// A later rule wins.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* signal file-read-data file-write* appleevent-send lsopen)
(allow signal (target same-sandbox))
(allow file-read-data (literal "/"))
(allow file-read-data file-write* (subpath (param "FOLDER")) (literal "/dev/null"))
"#;
const FOR_AN_ANSWER: &str = "(deny process-fork mach-lookup)\n";

pub(crate) fn available() -> Option<Backend> {
    Some(Backend::Seatbelt)
}

pub(super) fn enter(policy: &Policy, program: &mut Command) -> io::Result<Infallible> {
    let mut profile = PROFILE.to_owned();
    if policy.role == Role::Answer {
        profile += FOR_AN_ANSWER;
    }
    let mut command = Command::new(SANDBOX_EXEC);
    // A path is a parameter, so that nothing in it is read as a rule.
    command.arg("-D").arg(format!("FOLDER={}", policy.folder.display()));
    for (number, path) in
        SYSTEM.iter().map(PathBuf::from).chain(policy.readable.clone()).enumerate()
    {
        command.arg("-D").arg(format!("READ{number}={}", path.display()));
        profile += &format!("(allow file-read-data (subpath (param \"READ{number}\")))\n");
    }
    Err(command.args(["-p", &profile]).arg(program.get_program()).args(program.get_args()).exec())
}
