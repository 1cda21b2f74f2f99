//! Builds a save without Cargo, which spends about half of a check on reading the workspace.
//!
//! Cargo builds each program once, with `course` as its `RUSTC_WRAPPER`, and the wrapper writes
//! down the compiler's command. While nothing but answers has changed, that command is run again.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::SystemTime;
use std::{env, fs, io};

use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

const FOLDER: &str = ".course/recipes";
/// Tells the wrapper where to write, which crate is wanted and what the stamp is.
const ORDER_VARIABLE: &str = "COURSE_RECIPE_ORDER";
const BUILT_FROM: [&str; 4] = ["crates", "Cargo.toml", "Cargo.lock", ".cargo"];
const BUILT_BY: [&str; 3] = ["CARGO_TARGET_DIR", "RUSTFLAGS", "RUSTUP_TOOLCHAIN"];
/// What Cargo tells a crate. The rest of the environment is inherited, and may hold secrets.
const FOR_THE_CRATE: [&str; 6] = [
    "CARGO_PKG_",
    "CARGO_MANIFEST_",
    "CARGO_CRATE_",
    "CARGO_TARGET_TMPDIR",
    "OUT_DIR",
    "COURSE_LAB_",
];

/// The recipe that is wanted for one program, with the checkout as it is now.
#[derive(Serialize, Deserialize)]
pub(crate) struct Wanted {
    file: OsString,
    crate_name: String,
    stamp: u64,
}

#[derive(Serialize, Deserialize)]
struct Recipe {
    stamp: u64,
    /// Another build may replace or remove a library.
    library_dates: Vec<Option<SystemTime>>,
    compiler: OsString,
    arguments: Vec<String>,
    variables: Vec<(String, String)>,
    folder: PathBuf,
}

impl Wanted {
    pub(crate) fn for_target(target: &str, root: &Path) -> Self {
        let file = root.join(FOLDER).join(target).with_extension("json").into();
        Self { file, crate_name: target.replace('-', "_"), stamp: stamp(root) }
    }

    /// Has this run of Cargo leave the recipe.
    pub(crate) fn learn_from(&self, cargo: &mut Command) {
        if let (Ok(wrapper), Ok(order)) = (env::current_exe(), serde_json::to_string(self)) {
            cargo.env("RUSTC_WRAPPER", wrapper).env(ORDER_VARIABLE, order);
            // A wrapper would push out what Cargo remembers of the compiler.
            cargo.env("CARGO_CACHE_RUSTC_INFO", "0");
        }
    }

    /// The command that compiles the program, if one is known and still holds.
    pub(crate) fn command(&self) -> Option<Command> {
        let mut recipe: Recipe = serde_json::from_slice(&fs::read(&self.file).ok()?).ok()?;
        if recipe.stamp != self.stamp || recipe.library_dates != library_dates(&recipe.arguments) {
            return None;
        }
        // Cargo's own files stay as Cargo left them.
        let out = recipe.arguments.iter_mut().skip_while(|it| *it != "--out-dir").nth(1)?;
        out.push_str("-by-recipe");
        fs::create_dir_all(out).ok()?;

        let mut command = Command::new(recipe.compiler);
        command.args(recipe.arguments).envs(recipe.variables).current_dir(recipe.folder);
        Some(command)
    }

    fn write_down(&self, compiler: &Command) -> Option<()> {
        let text = |word: OsString| word.into_string().ok();
        let arguments: Vec<String> =
            compiler.get_args().map(|it| text(it.into())).collect::<Option<_>>()?;
        let variables = env::vars_os().filter_map(|(name, value)| text(name).zip(text(value)));
        let recipe = Recipe {
            stamp: self.stamp,
            library_dates: library_dates(&arguments),
            compiler: compiler.get_program().into(),
            arguments,
            variables: variables
                .filter(|(name, _)| FOR_THE_CRATE.iter().any(|it| name.starts_with(it)))
                .collect(),
            folder: env::current_dir().ok()?,
        };
        fs::create_dir_all(Path::new(&self.file).parent()?).ok()?;
        fs::write(&self.file, serde_json::to_vec(&recipe).ok()?).ok()
    }
}

/// If Cargo started this process as its wrapper, this runs the compiler.
pub(crate) fn wrap_compiler() -> Option<io::Result<ExitCode>> {
    let wanted: Wanted = serde_json::from_str(&env::var(ORDER_VARIABLE).ok()?).ok()?;
    let mut compiler = Command::new(env::args_os().nth(1)?);
    compiler.args(env::args_os().skip(2));
    if env::var("CARGO_CRATE_NAME").is_ok_and(|name| name == wanted.crate_name) {
        // If that fails, as in a read-only checkout, Cargo builds the next save too.
        wanted.write_down(&compiler);
    }
    Some(
        compiler
            .status()
            .map(|it| if it.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    )
}

/// It changes when anything does that a build is made from, other than an answer.
pub(crate) fn stamp(root: &Path) -> u64 {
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
