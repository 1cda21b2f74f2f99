//! The compiler's command for one program, as Cargo gave it to a `RUSTC_WRAPPER`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, io};

use serde::{Deserialize, Serialize};

/// What Cargo tells a crate. The rest of the environment is inherited, and may hold secrets.
const FOR_THE_CRATE: [&str; 5] =
    ["CARGO_PKG_", "CARGO_MANIFEST_", "CARGO_CRATE_", "CARGO_TARGET_TMPDIR", "OUT_DIR"];

#[derive(Clone, Serialize, Deserialize)]
pub struct Compilation {
    compiler: OsString,
    pub arguments: Vec<String>,
    variables: Vec<(String, String)>,
    folder: PathBuf,
}

impl Compilation {
    /// `None` if a part of it is not valid Unicode.
    pub fn of(compiler: &Command) -> Option<Self> {
        let text = |word: OsString| word.into_string().ok();
        let variables = env::vars_os().filter_map(|(name, value)| text(name).zip(text(value)));
        Some(Self {
            compiler: compiler.get_program().into(),
            arguments: compiler.get_args().map(|it| text(it.into())).collect::<Option<_>>()?,
            variables: variables
                .filter(|(name, _)| FOR_THE_CRATE.iter().any(|it| name.starts_with(it)))
                .collect(),
            folder: env::current_dir().ok()?,
        })
    }

    /// The folder that the program goes to.
    pub fn out_folder(&mut self) -> Option<&mut String> {
        self.arguments.iter_mut().skip_while(|it| *it != "--out-dir").nth(1)
    }

    pub fn command(self) -> Command {
        let mut command = Command::new(self.compiler);
        command.args(self.arguments).envs(self.variables).current_dir(self.folder);
        command
    }
}

/// Has Cargo start this program in the compiler's place.
pub fn stand_in(cargo: &mut Command) -> io::Result<()> {
    // A wrapper would push out what Cargo remembers of the compiler.
    cargo.env("RUSTC_WRAPPER", env::current_exe()?).env("CARGO_CACHE_RUSTC_INFO", "0");
    Ok(())
}

/// In a program that stands in: the name of the crate, and the command that Cargo wants run.
pub fn asked_for() -> Option<(String, Command)> {
    let mut compiler = Command::new(env::args_os().nth(1)?);
    compiler.args(env::args_os().skip(2));
    Some((env::var("CARGO_CRATE_NAME").unwrap_or_default(), compiler))
}

pub fn run(compiler: &mut Command) -> io::Result<ExitCode> {
    Ok(if compiler.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
