//! The two programs in the `tools` folder of a project that `cargo course new` made.
//!
//! They know where the course is from the project's `Cargo.toml` alone.

#[cfg(feature = "serve")]
#[doc(hidden)]
pub mod page;
#[cfg(all(feature = "serve", not(target_family = "wasm")))]
mod serve;

use std::process::ExitCode;
use std::{env, io};

#[cfg(all(feature = "serve", not(target_family = "wasm")))]
pub use serve::serve;

/// In a browser, the same `main` gives the game to the page that `cargo course web` makes.
#[cfg(all(feature = "serve", target_family = "wasm"))]
pub fn serve<G: lesson_kit::Lesson>(_: fn() -> lesson_kit::RandomPlay<G>) -> ExitCode {
    page::install::<G>()
}

/// The `main` of `cargo course`: runs that command from the course that this crate is in.
pub fn course() -> ExitCode {
    run_course().unwrap_or_else(|error| {
        eprintln!("error: cannot run Cargo: {error}");
        ExitCode::from(2)
    })
}

fn run_course() -> io::Result<ExitCode> {
    let mut course = launcher::tool(launcher::course_root(), "launcher");
    // A course from a Git address is in Cargo's cache, which is no place to build in.
    let id = launcher::cargo().args(["pkgid", "workshop"]).output()?.stdout;
    if id.starts_with(b"git+") {
        course.env("CARGO_TARGET_DIR", env::current_exe()?.with_file_name("fetched-course"));
    }
    launcher::exec(course.args(env::args_os().skip(1)))
}
