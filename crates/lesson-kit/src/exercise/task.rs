use super::check::failure;
use super::{Judgement, paths};

/// One exercise. Its texts are built in, so nothing that a student edits can change them.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    /// The lesson's crate and a name, as in `snake/turn-queue`.
    pub id: &'static str,
    /// The task, in a few words.
    pub title: &'static str,
    /// A small hint first, then larger ones.
    pub hints: &'static [&'static str],
    /// The student's file as the student first gets it.
    pub starter: &'static str,
    /// A whole file that passes.
    pub solution: &'static str,
    /// The library's source. Every function of the solution must stand in it, word for word.
    /// It is empty if the answer is no part of a library.
    pub library: &'static [&'static str],
    /// Paths that lead to the library's own answer, such as `snake::rules`. A file that uses one
    /// does not pass, however it is imported. A `name` or a `.method` counts wherever it stands.
    pub shortcuts: &'static [&'static str],
    /// How the answer gets into the lab.
    pub kind: Kind,
}

/// What an answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Something that is checked on its own, and that no game plays by.
    Alone,
    /// A rule of a game. The harness has a `pub fn swap` that puts it in.
    Rule {
        /// The path of the game's type, as in `snake::Snake`.
        game: &'static str,
    },
    /// A whole game. The harness names it `pub type Own`.
    Simulation {
        /// `exercises/plan.md` as the student first gets it: a `##` heading for each question.
        plan: &'static str,
    },
}

impl Exercise {
    /// The crate that it belongs to.
    pub fn lesson(&self) -> &'static str {
        self.id.split_once('/').map_or(self.id, |(lesson, _)| lesson)
    }

    /// Its name within the lesson.
    pub fn name(&self) -> &'static str {
        self.id.split_once('/').map_or(self.id, |(_, name)| name)
    }

    /// The student's file, from the top of the workspace.
    pub fn file(&self) -> String {
        format!("crates/{}/exercises/{}.rs", self.lesson(), self.name().replace('-', "_"))
    }

    /// The Cargo test target that builds the harness.
    pub fn target(&self) -> String {
        format!("exercise-{}", self.name())
    }

    /// `text` with the plain path of the student's file, where the compiler gives a path through
    /// the harness's folder. On Windows that path has backslashes.
    #[doc(hidden)]
    pub fn with_plain_paths(&self, text: &str) -> String {
        let (file, slashed) = (self.file(), text.replace('\\', "/"));
        let end = file.find("/exercises/").map_or(&*file, |at| &file[at..]);
        let mut plain = text.to_owned();
        for (at, _) in slashed.rmatch_indices(end) {
            let word = slashed[..at].rsplit(char::is_whitespace).next().unwrap_or_default();
            if let Some(way) = word.rfind("crates/").filter(|_| word.contains("..")) {
                plain.replace_range(at - word.len() + way..at + end.len(), &file);
            }
        }
        plain
    }

    /// Whether `answer` uses one of the [`shortcuts`](Self::shortcuts), outside its comments
    /// and tests.
    pub fn calls_library(&self, answer: &str) -> bool {
        paths::first_used(answer, self.shortcuts).is_some()
    }

    /// The verdict on `answer`, whose check gave this judgement. A shortcut turns a pass into a failure.
    #[doc(hidden)]
    pub fn verdict_on(&self, answer: &str, judgement: Judgement) -> Judgement {
        let (Judgement::Passed { .. }, Some(shortcut)) =
            (&judgement, paths::first_used(answer, self.shortcuts))
        else {
            return judgement;
        };
        Judgement::Failed(failure(
            "Your answer does not call the library's own.",
            &format!("Take out each use of `{shortcut}`, and write that part yourself."),
            format!(
                "Your code uses `{shortcut}`, which leads to the library's own answer. So it \
                 does not pass.\nWrite that part yourself. A `#[test]` may still use the library."
            ),
        ))
    }
}
