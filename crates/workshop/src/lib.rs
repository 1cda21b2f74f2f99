//! The two programs in the `tools` folder of a project that `cargo course new` made.
//!
//! They know where the course is from the project's `Cargo.toml` alone.

use std::env;
use std::path::Path;
use std::process::ExitCode;

use lesson_kit::exercise::{self, Exercise, Judgement, Kind};
use lesson_kit::{Lesson, RandomPlay, playback};
use session::Catalog;

/// A project is judged as an answer is, so it needs a name in that form.
const OWN_GAME: Exercise = Exercise {
    id: "your/game",
    title: "",
    hints: &[],
    starter: "",
    solution: "",
    library: &[],
    shortcuts: &[],
    kind: Kind::Alone,
};

/// The `main` of `cargo course`: runs that command from the course that this crate is in.
pub fn course() -> ExitCode {
    let root = launcher::course_root();
    let mut cargo = launcher::tool(root, "launcher");
    cargo.arg("--quiet");
    // Cargo fetched this copy from a Git address, and its cache is no place to build in.
    let this_program = env::current_exe().unwrap_or_default();
    if let Some(own) = this_program.ancestors().nth(2).filter(|_| root.join(".cargo-ok").exists()) {
        cargo.env("CARGO_TARGET_DIR", own);
    }
    launcher::hand_over(cargo.arg("--").args(env::args_os().skip(1))).unwrap_or_else(|error| {
        eprintln!("error: cannot run Cargo: {error}");
        ExitCode::from(2)
    })
}

/// The `main` of the program that `course` builds on each save. It plays the game for the lab,
/// checks it, or runs one replay.
pub fn serve<G: Lesson>(random_play: fn() -> RandomPlay<G>) -> ExitCode {
    if let Some(code) = playback::if_asked::<G>() {
        return code;
    }
    if env::var_os(Judgement::MARK_VARIABLE).is_some() {
        let check = |check: &mut exercise::Check, play: fn() -> RandomPlay<G>| {
            check.own_game(&play(), Path::new("src"));
        };
        return exercise::run(&OWN_GAME, check, random_play);
    }
    live::serve(|| {
        let mut catalog = Catalog::default();
        catalog.add_own::<G>(env::current_dir().unwrap_or_default().join("replays"));
        catalog
    })
}
