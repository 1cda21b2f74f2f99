//! Keeps the compiler and an answer to one folder.
//!
//! A program is started through a second copy of `classroom`, which gives up its rights and then
//! becomes that program.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod policy;
#[cfg(target_os = "linux")]
mod system_calls;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, io};

use checker::exit::Error;
use tempfile::TempDir;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
use policy::Policy;
pub(crate) use policy::{Backend, Role};
pub(crate) use system::available;

/// The first argument of the second copy.
const ENTER: &str = "--in-a-sandbox";
/// The exit code of a program that could not be started in its sandbox.
pub(crate) const NOT_STARTED: u8 = 125;
/// The rest of a teacher's environment may hold secrets.
const VARIABLES_KEPT: [&str; 4] = ["PATH", "DEVELOPER_DIR", "SDKROOT", "PROPTEST_RNG_SEED"];
/// No system gives these numbers to its users, and a container has them.
const USERS: std::ops::Range<u32> = 60_600..61_100;

pub(crate) struct Sandbox {
    /// `None` for code that the teacher trusts.
    pub(crate) backend: Option<Backend>,
    /// What may be read, beside the system's own programs and libraries.
    pub(crate) readable: Vec<PathBuf>,
}

/// One answer's folder, which is removed when this is dropped.
pub(crate) struct SandboxDir<'a> {
    sandbox: &'a Sandbox,
    folder: PathBuf,
    user: u32,
    _temporary: TempDir,
}

impl Sandbox {
    pub(crate) fn new_dir(&self) -> Result<SandboxDir<'_>, Error> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let user = USERS.start + COUNT.fetch_add(1, Ordering::Relaxed) % (USERS.end - USERS.start);
        let (temporary, folder) = folder_with_mode(0o700)?;
        Ok(SandboxDir { sandbox: self, folder, user, _temporary: temporary })
    }
}

impl SandboxDir<'_> {
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// A new file for the contained program to write. Read it by this handle, since that program could
    /// make its path lead elsewhere.
    pub(crate) fn shared_file(&self) -> io::Result<(File, PathBuf)> {
        let (file, path) = tempfile::NamedTempFile::new_in(&self.folder)?.keep()?;
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666))?;
        Ok((file, path))
    }

    pub(crate) fn command(&self, role: Role, program: &Path) -> Result<Command, Error> {
        let Some(backend) = self.sandbox.backend else {
            let mut command = Command::new(program);
            command.current_dir(&self.folder);
            return Ok(command);
        };
        let (folder, readable) = (self.folder.clone(), self.sandbox.readable.clone());
        let policy = Policy { backend, role, folder, readable, user: self.user };
        let policy =
            serde_json::to_string(&policy).map_err(|why| Error::Unusable(why.to_string()))?;

        let mut command = Command::new(env::current_exe()?);
        command.args([ENTER, &policy]).arg(program).current_dir(&self.folder).env_clear();
        command.envs(VARIABLES_KEPT.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.env("HOME", &self.folder).env("TMPDIR", &self.folder);
        Ok(command)
    }
}

/// A temporary folder for what every answer may read.
pub(crate) fn shared_folder() -> Result<(TempDir, PathBuf), Error> {
    folder_with_mode(0o755)
}

/// Returns the folder, and its path with every link resolved.
fn folder_with_mode(
    #[cfg_attr(not(unix), expect(unused))] mode: u32,
) -> Result<(TempDir, PathBuf), Error> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let folder = builder.prefix("course-mark-").tempdir();
    let folder = folder.map_err(Error::cannot("make a temporary folder"))?;
    let path = checker::new_package::whole_path(folder.path())?;
    Ok((folder, path))
}

/// In the second copy of `classroom`, this returns only if the program could not be started.
pub(crate) fn enter_if_asked() -> Option<ExitCode> {
    let mut words = env::args_os().skip(1);
    words.next().filter(|it| it == ENTER)?;
    let policy: Policy = serde_json::from_str(words.next()?.to_str()?).ok()?;
    let mut program = Command::new(words.next()?);
    let Err(why) = system::enter(&policy, program.args(words));
    eprintln!("cannot start {} in its sandbox: {why}", program.get_program().display());
    Some(NOT_STARTED.into())
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod system {
    use std::convert::Infallible;
    use std::process::Command;

    pub(crate) fn available() -> Option<super::Backend> {
        None
    }

    pub(super) fn enter(_: &super::Policy, _: &mut Command) -> Result<Infallible, &'static str> {
        Err("this system has none")
    }
}
