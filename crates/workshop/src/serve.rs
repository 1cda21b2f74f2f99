//! The program that holds a project's game.

use std::env;
use std::path::Path;
use std::process::ExitCode;

use lesson_kit::exercise::{self, Exercise, Judgement, Kind};
use lesson_kit::{Lesson, RandomPlay, accepting, playback};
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

/// The `main` of the program that `course` builds on each save. It plays the game for the lab,
/// checks it, runs one replay, or accepts what scenarios now do.
pub fn serve<G: Lesson>(random_play: fn() -> RandomPlay<G>) -> ExitCode {
    if let Some(code) = playback::if_asked::<G>().or_else(accepting::if_asked::<G>) {
        return code;
    }
    if env::var_os(Judgement::MARK_VARIABLE).is_some() {
        let check = |check: &mut exercise::Check, play: fn() -> RandomPlay<G>| {
            let assets = Path::new("assets");
            let is_usable = |file: &str, part| media::check(assets, file, part);
            check.own_game(&play(), Path::new("src"), &media::names_in(assets), &is_usable);
        };
        return exercise::run(&OWN_GAME, check, random_play);
    }
    session::live::serve(|| {
        let mut catalog = Catalog::default();
        catalog.add_own::<G>(env::current_dir().unwrap_or_default().join("replays"));
        catalog
    })
}
