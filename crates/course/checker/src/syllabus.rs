//! Every lesson, exercise and game that `course` has been given.

use std::any;

use lesson_kit::exercise::{Exercise, Kind};
use lesson_kit::{Contents, Convert, Lesson, Mistake, Pack, Planted};

use crate::games::{GameName, ListedGame};

#[derive(Clone, Default)]
pub struct Syllabus {
    /// In course order.
    pub chapters: Vec<Chapter>,
    pub games: Vec<ListedGame>,
    pub game_names: Vec<GameName>,
    pub file_formats: Vec<Convert>,
    pub planted: Planted,
}

/// One lesson of a pack.
#[derive(Clone, Default)]
pub struct Chapter {
    pub pack: &'static str,
    /// The path of the pack's type.
    pub pack_type: &'static str,
    /// Its pack was added to the checkout, and is not built into this program.
    pub is_handed_out: bool,
    pub folder: String,
    pub exercises: Vec<&'static Exercise>,
}

impl Chapter {
    pub fn name(&self) -> &str {
        self.folder.rsplit('/').next().unwrap_or_default()
    }
}

impl Contents for Syllabus {
    fn lesson<G: Lesson>(&mut self, folder: &'static str) {
        self.reading(folder);
        // A file names its game, so this takes the place of any other game of the same name.
        self.games.retain(|game| game.name != G::NAME);
        self.add_game::<G>();
    }

    fn reading(&mut self, folder: &'static str) {
        self.chapters.push(Chapter { folder: folder.to_owned(), ..Chapter::default() });
    }

    fn planted<G: Lesson>(&mut self, bugs: Vec<Mistake<G>>) {
        self.planted.add(bugs);
        if self.games.iter().all(|game| game.name != G::NAME) {
            self.add_game::<G>();
        }
    }

    fn file_format(&mut self, convert: Convert) {
        self.file_formats.push(convert);
    }
}

impl Syllabus {
    pub fn add<P: Pack>(&mut self) {
        let earlier = std::mem::take(&mut self.chapters);
        P::list(self);
        for exercise in P::EXERCISES {
            match self.chapters.iter_mut().find(|it| it.name() == exercise.lesson()) {
                Some(chapter) => chapter.exercises.push(exercise),
                None => self.chapters.push(Chapter {
                    folder: format!("crates/{}", exercise.lesson()),
                    exercises: vec![exercise],
                    ..Chapter::default()
                }),
            }
        }
        for chapter in &mut self.chapters {
            (chapter.pack, chapter.pack_type) = (P::NAME, any::type_name::<P>());
        }
        self.chapters.splice(0..0, earlier);
    }

    fn add_game<G: Lesson>(&mut self) {
        self.games.push(ListedGame::of::<G>());
        self.game_names.retain(|game| game.name != G::NAME);
        self.game_names.push(GameName::of::<G>());
    }

    /// In course order.
    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        self.chapters.iter().flat_map(|chapter| chapter.exercises.iter().copied())
    }

    /// The exercise in which a student makes a whole game.
    pub fn simulation(&self) -> Option<&'static Exercise> {
        self.exercises().find(|it| matches!(it.kind, Kind::Simulation { .. }))
    }

    /// The name of the pack that has this exercise.
    pub fn pack_of(&self, exercise: &Exercise) -> &'static str {
        self.chapter_of(exercise).map_or("", |chapter| chapter.pack)
    }

    pub fn is_handed_out(&self, exercise: &Exercise) -> bool {
        self.chapter_of(exercise).is_some_and(|chapter| chapter.is_handed_out)
    }

    fn chapter_of(&self, exercise: &Exercise) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.exercises.iter().any(|it| it.id == exercise.id))
    }

    /// The word that opens the lab at the game which plays by this kind of answer.
    pub fn name_in_lab(&self, kind: Kind) -> Option<&str> {
        match kind {
            Kind::Rule { game } => {
                self.game_names.iter().find(|it| it.is_at(game)).map(|it| &*it.name)
            }
            Kind::Simulation { .. } => Some("simulation"),
            Kind::Alone => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_belongs_to_a_listed_game() {
        let mut syllabus = Syllabus::default();
        syllabus.add::<course_pack::StateOverTime>();
        for exercise in syllabus.exercises() {
            let name = syllabus.name_in_lab(exercise.kind);
            assert_eq!(name.is_none(), exercise.kind == Kind::Alone, "{}", exercise.id);
        }
        assert_eq!(syllabus.name_in_lab(Kind::Rule { game: "mastery::Life" }), Some("life"));
    }
}
