//! A syllabus as JSON, for a program that its packs are not built into.
//!
//! Students keep one in each handout, so every later release must read this form.

use std::fs;
use std::path::Path;

use lesson_kit::exercise::{Exercise, Kind};
use serde::{Deserialize, Serialize};

use crate::games::GameName;
use crate::syllabus::{Chapter, Syllabus};

/// In the folder of each crate that came in a handout.
pub const HANDOUT_FILE: &str = "handout.json";

#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    chapters: Vec<ListedChapter>,
    games: Vec<GameName>,
}

#[derive(Serialize, Deserialize)]
struct ListedChapter {
    pack: String,
    pack_type: String,
    is_handed_out: bool,
    folder: String,
    exercises: Vec<ListedExercise>,
}

#[derive(Serialize, Deserialize)]
struct ListedExercise {
    id: String,
    title: String,
    hints: Vec<String>,
    starter: String,
    solution: String,
    shortcuts: Vec<String>,
    /// The path of the game's type, for a rule.
    game: Option<String>,
    /// The blank plan, for a simulation.
    plan: Option<String>,
}

impl Listing {
    pub fn of(syllabus: &Syllabus) -> Self {
        let chapter = |it: &Chapter| ListedChapter {
            pack: it.pack.to_owned(),
            pack_type: it.pack_type.to_owned(),
            is_handed_out: it.is_handed_out,
            folder: it.folder.clone(),
            exercises: it.exercises.iter().map(|exercise| ListedExercise::of(exercise)).collect(),
        };
        let chapters = syllabus.chapters.iter().map(chapter).collect();
        Self { chapters, games: syllabus.game_names.clone() }
    }

    /// One pack of it, with no solutions.
    pub fn for_students(mut self, pack: &str) -> Self {
        self.chapters.retain(|chapter| chapter.pack == pack);
        for chapter in &mut self.chapters {
            chapter.is_handed_out = true;
            chapter.exercises.iter_mut().for_each(|exercise| exercise.solution.clear());
        }
        self
    }

    /// An exercise's texts last as long as the program, as built-in ones do.
    pub fn add_to(self, syllabus: &mut Syllabus) {
        syllabus.chapters.extend(self.chapters.into_iter().map(|it| Chapter {
            pack: it.pack.leak(),
            pack_type: it.pack_type.leak(),
            is_handed_out: it.is_handed_out,
            folder: it.folder,
            exercises: it.exercises.into_iter().map(ListedExercise::leak).collect(),
        }));
        syllabus.game_names.extend(self.games);
    }
}

impl ListedExercise {
    fn of(exercise: &Exercise) -> Self {
        let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
        let (game, plan) = match exercise.kind {
            Kind::Alone => (None, None),
            Kind::Rule { game } => (Some(game.to_owned()), None),
            Kind::Simulation { plan } => (None, Some(plan.to_owned())),
        };
        Self {
            id: exercise.id.to_owned(),
            title: exercise.title.to_owned(),
            hints: owned(exercise.hints),
            starter: exercise.starter.to_owned(),
            solution: exercise.solution.to_owned(),
            shortcuts: owned(exercise.shortcuts),
            game,
            plan,
        }
    }

    fn leak(self) -> &'static Exercise {
        let all = |texts: Vec<String>| Vec::from_iter(texts.into_iter().map(|it| &*it.leak()));
        Box::leak(Box::new(Exercise {
            id: self.id.leak(),
            title: self.title.leak(),
            hints: all(self.hints).leak(),
            starter: self.starter.leak(),
            solution: self.solution.leak(),
            library: &[],
            shortcuts: all(self.shortcuts).leak(),
            kind: match (self.game, self.plan) {
                (Some(game), _) => Kind::Rule { game: game.leak() },
                (_, Some(plan)) => Kind::Simulation { plan: plan.leak() },
                _ => Kind::Alone,
            },
        }))
    }
}

/// Each pack in this checkout, and each game that has come with one.
pub fn handed_out_crates(root: &Path) -> Vec<String> {
    let crates = fs::read_dir(root.join("crates")).into_iter().flatten().flatten();
    let handed_out = crates.filter(|it| it.path().join(HANDOUT_FILE).is_file());
    let mut names = Vec::from_iter(handed_out.filter_map(|it| it.file_name().into_string().ok()));
    names.sort();
    names
}

/// Adds the handouts that this checkout holds. A damaged one is skipped, with a warning.
pub fn add_handouts(syllabus: &mut Syllabus, root: &Path) {
    for name in handed_out_crates(root) {
        let file = root.join("crates").join(name).join(HANDOUT_FILE);
        let Ok(bytes) = fs::read(&file) else { continue };
        match serde_json::from_slice::<Listing>(&bytes) {
            Ok(listing) => listing.add_to(syllabus),
            Err(why) => anstream::eprintln!(
                "warning: {} is damaged ({why}). `cargo course add` with the handout mends it, and \
                 keeps your answers.",
                file.display()
            ),
        }
    }
}
