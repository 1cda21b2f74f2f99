//! Builds a save without Cargo, which spends about half of a check on reading the workspace.
//!
//! Cargo builds each program once, with `course` as its `RUSTC_WRAPPER`, and the wrapper writes
//! down the compiler's command. While nothing but answers has changed, that command is run again.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::SystemTime;
use std::{env, fs, io};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use crate::compiler::{self, Compilation};

const FOLDER: &str = ".course/recipes";
/// Tells the wrapper where to write, which crate is wanted and what the stamp is.
const ORDER_VARIABLE: &str = "COURSE_RECIPE_ORDER";
const BUILT_FROM: [&str; 4] = ["crates", "Cargo.toml", "Cargo.lock", ".cargo"];
const BUILT_BY: [&str; 3] = ["CARGO_TARGET_DIR", "RUSTFLAGS", "RUSTUP_TOOLCHAIN"];

/// The recipe that is wanted for one program, with the checkout as it is now.
#[derive(Serialize, Deserialize)]
pub struct Wanted {
    file: OsString,
    crate_name: String,
    stamp: u64,
    /// For the compiler, beyond those that Cargo gives it.
    pub more_arguments: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Recipe {
    stamp: u64,
    /// Another build may replace or remove a library.
    library_dates: Vec<Option<SystemTime>>,
    compilation: Compilation,
}

impl Wanted {
    pub fn for_target(target: &str, root: &Path) -> Self {
        let file = root.join(FOLDER).join(target).with_extension("json").into();
        let crate_name = target.replace('-', "_");
        Self { file, crate_name, stamp: stamp(root), more_arguments: Vec::new() }
    }

    /// Has this run of Cargo leave the recipe.
    pub fn learn_from(&self, cargo: &mut Command) {
        if let Ok(order) = serde_json::to_string(self)
            && compiler::stand_in(cargo).is_ok()
        {
            cargo.env(ORDER_VARIABLE, order);
        }
    }

    /// The command that compiles the program, if one is known and still holds.
    pub fn command(&self) -> Option<Command> {
        let Recipe { stamp, library_dates: dates, mut compilation } =
            serde_json::from_slice(&fs::read(&self.file).ok()?).ok()?;
        if stamp != self.stamp || dates != library_dates(&compilation.arguments) {
            return None;
        }
        // Cargo's own files stay as Cargo left them.
        let out = compilation.out_folder()?;
        out.push_str("-by-recipe");
        fs::create_dir_all(out).ok()?;
        Some(compilation.command())
    }

    fn write_down(&self, compiler: &Command) -> Option<()> {
        let compilation = Compilation::of(compiler)?;
        let library_dates = library_dates(&compilation.arguments);
        let recipe = Recipe { stamp: self.stamp, library_dates, compilation };
        fs::create_dir_all(Path::new(&self.file).parent()?).ok()?;
        fs::write(&self.file, serde_json::to_vec(&recipe).ok()?).ok()
    }
}

/// If Cargo started this process as its wrapper, this runs the compiler.
pub fn wrap_compiler() -> Option<io::Result<ExitCode>> {
    let wanted: Wanted = serde_json::from_str(&env::var(ORDER_VARIABLE).ok()?).ok()?;
    let (crate_name, mut command) = compiler::asked_for()?;
    if crate_name == wanted.crate_name {
        // If that fails, as in a read-only checkout, Cargo builds the next save too.
        wanted.write_down(command.args(&wanted.more_arguments));
    }
    Some(compiler::run(&mut command))
}

/// It changes when anything does that a build is made from, other than an answer.
pub fn stamp(root: &Path) -> u64 {
    let is_built_on = |it: &DirEntry| it.file_name() != "exercises" && it.file_name() != "target";
    let walk = |top| WalkDir::new(root.join(top)).into_iter().filter_entry(is_built_on).flatten();
    let is_source = |it: &DirEntry| {
        it.path().extension().is_some_and(|end| end == "rs" || end == "toml" || end == "lock")
    };

    let mut hasher = DefaultHasher::new();
    (root, BUILT_BY.map(env::var_os)).hash(&mut hasher);
    // A pack outside this checkout shows in the date of `course` itself.
    env::current_exe().ok().and_then(|it| date(&it)).hash(&mut hasher);
    for file in BUILT_FROM.into_iter().flat_map(walk).filter(is_source) {
        (file.file_name(), date(file.path())).hash(&mut hasher);
    }
    hasher.finish()
}

fn library_dates(arguments: &[String]) -> Vec<Option<SystemTime>> {
    let libraries = arguments.windows(2).filter(|pair| pair[0] == "--extern");
    libraries.map(|pair| date(pair[1].split_once('=')?.1.as_ref())).collect()
}

fn date(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}
