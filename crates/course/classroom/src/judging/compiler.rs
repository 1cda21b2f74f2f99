//! Runs `rustc` in a sandbox, with no Cargo between.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use cargo_metadata::diagnostic::Diagnostic;
use checker::cargo::{Build, SLOW_BUILD_NOTICE};
use checker::child;
use checker::exit::Error;
use checker::new_package::whole_path;

use crate::sandbox::{Role, SandboxDir};

const COMPILE_TIMEOUT: Duration = Duration::from_secs(180);
/// The compiler's errors for a library that it cannot load, which is no answer's fault.
const LIBRARY_ERRORS: [&str; 5] = ["E0460", "E0461", "E0464", "E0514", "E0786"];

pub(super) struct Compiler {
    sysroot: PathBuf,
}

pub(super) enum Compiled {
    Program {
        file: PathBuf,
        warnings: String,
    },
    /// The fault is in the source. `codes` are such as `E0308`.
    Refused {
        errors: String,
        codes: Vec<String>,
    },
    /// The cause may not be in the source.
    GaveUp(String),
}

impl Compiler {
    /// The one that Cargo uses in this folder.
    pub(super) fn of(root: &Path) -> Result<Self, Error> {
        Ok(Self { sysroot: whole_path(ask(root, "--print=sysroot")?.trim_end().as_ref())? })
    }

    pub(super) fn version(root: &Path) -> Result<String, Error> {
        ask(root, "--version")
    }

    pub(super) fn folders(&self) -> [PathBuf; 2] {
        ["bin", "lib"].map(|it| self.sysroot.join(it))
    }

    /// `source` is a path in `dir`. `prepare` adds arguments and variables.
    pub(super) fn compile(
        &self,
        dir: &SandboxDir,
        source: &str,
        prepare: impl FnOnce(&mut Command),
    ) -> Result<Compiled, Error> {
        let file = dir.folder().join(format!("check{}", env::consts::EXE_SUFFIX));
        let mut rustc = dir.command(Role::Compiler, &self.sysroot.join("bin/rustc"))?;
        // With `unsafe`, an answer could read the password of its verdict.
        rustc.args([source, "--error-format=json", "--forbid=unsafe_code", "-o"]).arg(&file);
        // Linking takes most of the time. On Linux, large pages of memory shorten it.
        rustc.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1");
        prepare(rustc.args(["-Cstrip=symbols", "-Ccodegen-units=1"]));
        let finished = child::capture_within(&mut rustc, Stdio::null(), COMPILE_TIMEOUT)?;

        let (mut build, mut codes, mut rest) = (Build::default(), Vec::new(), String::new());
        for line in finished.stderr.lines() {
            match serde_json::from_str::<Diagnostic>(line) {
                // Such as the linker's errors, and the count of the others.
                Ok(said) if said.spans.is_empty() => rest.extend(said.rendered),
                Ok(said) => {
                    codes.extend(said.code.as_ref().map(|it| it.code.clone()));
                    build.note(said);
                }
                Err(_) => rest += &format!("{line}\n"),
            }
        }
        let Build { errors, warnings, .. } = build;
        let is_of_the_source =
            !errors.is_empty() && !codes.iter().any(|it| LIBRARY_ERRORS.contains(&it.as_str()));
        Ok(match finished.status.code() {
            Some(0) => Compiled::Program { file, warnings },
            Some(1) if is_of_the_source => Compiled::Refused { errors, codes },
            _ => Compiled::GaveUp(format!(
                "The compiler gave up, or was stopped ({}).\n\n{errors}{rest}",
                finished.status
            )),
        })
    }
}

fn ask(root: &Path, question: &str) -> Result<String, Error> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    Ok(child::capture(rustc.arg(question).current_dir(root), SLOW_BUILD_NOTICE)?.stdout)
}
