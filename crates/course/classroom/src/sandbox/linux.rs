//! Landlock, or another user's number, keeps a program from files.

use std::convert::Infallible;
use std::error::Error;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use nix::sys::prctl;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::Signal;
use nix::unistd::{Gid, Uid, setgid, setgroups, setuid};

use super::policy::{Backend, Policy, Role};
use super::system_calls;

/// The newest that this was tried with. An older kernel enforces what it knows.
const NEWEST: ABI = ABI::V6;
/// The linker and the system's libraries. Not all of `/usr`, since a container's work may be there.
const SYSTEM: [&str; 16] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/libexec",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/dev/urandom",
    // The C library looks there before it gives the linker large pages.
    "/sys/kernel/mm/transparent_hugepage",
    // A check weighs its own memory there. The rest of that folder has the memory itself.
    "/proc/self/statm",
];
/// These are for the compiler, and for an answer that gets around the check's own limits.
const LIMITS: [(Resource, u64); 3] = [
    (Resource::RLIMIT_DATA, 8 << 30),
    (Resource::RLIMIT_FSIZE, 1 << 30),
    (Resource::RLIMIT_CORE, 0),
];

pub(crate) fn available() -> Option<Backend> {
    match first_ruleset().and_then(Ruleset::create) {
        Ok(_) => Some(Backend::Landlock),
        Err(_) => Uid::effective().is_root().then_some(Backend::OtherUser),
    }
}

pub(super) fn enter(policy: &Policy, program: &mut Command) -> Result<Infallible, Box<dyn Error>> {
    for (resource, most) in LIMITS {
        let most = most.min(getrlimit(resource)?.0);
        setrlimit(resource, most, most)?;
    }
    match policy.backend {
        Backend::OtherUser => become_another_user(policy, program)?,
        _ => restrict_files(policy)?,
    }
    // After the change of user, which would undo it.
    prctl::set_pdeathsig(Signal::SIGKILL)?;
    if policy.role == Role::Answer {
        system_calls::restrict()?;
    }
    Err(program.exec().into())
}

/// It is an error if the kernel has no Landlock at all.
fn first_ruleset() -> Result<Ruleset, RulesetError> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    Ok(strict
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort))
}

fn restrict_files(policy: &Policy) -> Result<(), RulesetError> {
    let readable = SYSTEM.iter().map(PathBuf::from).chain(policy.readable.clone());
    let writable = [policy.folder.clone(), "/dev/null".into()];
    first_ruleset()?
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST)))?
        .restrict_self()
        .map(drop)
}

fn become_another_user(policy: &Policy, program: &Command) -> Result<(), Box<dyn Error>> {
    chown(&policy.folder, Some(policy.user), Some(policy.user))?;
    if policy.role == Role::Answer {
        // Linux lets a program that cannot read its own file not open its own memory either.
        chown(program.get_program(), Some(0), Some(0))?;
        fs::set_permissions(program.get_program(), Permissions::from_mode(0o711))?;
    }
    setgroups(&[])?;
    setgid(Gid::from_raw(policy.user))?;
    Ok(setuid(Uid::from_raw(policy.user))?)
}
