//! Every lesson, exercise and game that `course` has been given.

use lesson_kit::exercise::{Exercise, Kind};
use lesson_kit::{Contents, Convert, Lesson, Mistake, Pack, Planted};

use crate::games::ListedGame;

#[derive(Clone, Default)]
pub(crate) struct Syllabus {
    /// In course order.
    pub(crate) chapters: Vec<Chapter>,
    pub(crate) games: Vec<ListedGame>,
    pub(crate) file_formats: Vec<Convert>,
    pub(crate) planted: Planted,
}

/// One lesson of a pack.
#[derive(Clone, Default)]
pub(crate) struct Chapter {
    pub(crate) pack: &'static str,
    pub(crate) folder: String,
    pub(crate) exercises: Vec<&'static Exercise>,
}

impl Chapter {
    pub(crate) fn name(&self) -> &str {
        self.folder.rsplit('/').next().unwrap_or_default()
    }
}

impl Contents for Syllabus {
    fn lesson<G: Lesson>(&mut self, folder: &'static str) {
        self.reading(folder);
        // A file names its game, so this takes the place of any other game of the same name.
        self.games.retain(|game| game.name != G::NAME);
        self.games.push(ListedGame::of::<G>());
    }

    fn reading(&mut self, folder: &'static str) {
        self.chapters.push(Chapter { folder: folder.to_owned(), ..Chapter::default() });
    }

    fn planted<G: Lesson>(&mut self, bugs: Vec<Mistake<G>>) {
        self.planted.add(bugs);
        if self.games.iter().all(|game| game.name != G::NAME) {
            self.games.push(ListedGame::of::<G>());
        }
    }

    fn file_format(&mut self, convert: Convert) {
        self.file_formats.push(convert);
    }
}

impl Syllabus {
    pub(crate) fn add<P: Pack>(&mut self) {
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
        self.chapters.iter_mut().for_each(|chapter| chapter.pack = P::NAME);
        self.chapters.splice(0..0, earlier);
    }

    /// In course order.
    pub(crate) fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        self.chapters.iter().flat_map(|chapter| chapter.exercises.iter().copied())
    }

    /// The exercise in which a student makes a whole game.
    pub(crate) fn simulation(&self) -> Option<&'static Exercise> {
        self.exercises().find(|it| matches!(it.kind, Kind::Simulation { .. }))
    }

    /// The name of the pack that has this exercise.
    pub(crate) fn pack_of(&self, exercise: &Exercise) -> &'static str {
        let has_it = |chapter: &&Chapter| chapter.exercises.iter().any(|it| it.id == exercise.id);
        self.chapters.iter().find(has_it).map_or("", |chapter| chapter.pack)
    }

    /// The word that opens the lab at the game which plays by this kind of answer.
    pub(crate) fn name_in_lab(&self, kind: Kind) -> Option<&'static str> {
        match kind {
            Kind::Rule { game } => self.games.iter().find(|it| it.is_at(game)).map(|it| it.name),
            Kind::Simulation { .. } => Some("simulation"),
            Kind::Alone => None,
        }
    }
}

#[cfg(all(test, feature = "course-pack"))]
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
