//! The exercises that a teacher can set, and the checkouts that hold their checks.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use checker::checkout::{Checkout, course_root};
use checker::child;
use checker::exit::Error;
use checker::listing::Listing;
use checker::syllabus::Syllabus;
use lesson_kit::exercise::Exercise;

pub(crate) struct ExerciseBank {
    pub(crate) syllabus: Syllabus,
    /// The one that the command was typed in. If that is a teacher's pack, the course's follows.
    pub(crate) checkouts: Vec<Checkout>,
    /// The `course` program that has these exercises built in.
    pub(crate) program: PathBuf,
}

impl ExerciseBank {
    /// Asks the `course` program that started this one, since the packs are built into it.
    pub(crate) fn load() -> Result<Self, Error> {
        let program = env::var_os("COURSE_PROGRAM").map(PathBuf::from);
        let program =
            program.ok_or_else(|| Error::Unusable("run it through `cargo course`".into()))?;
        let said = child::capture_stdout(Command::new(&program).arg("syllabus"))?;
        let listing: Listing =
            serde_json::from_str(&said.stdout).map_err(|_| Error::AlreadyPrinted)?;
        let mut syllabus = Syllabus::default();
        listing.add_to(&mut syllabus);

        let here = Checkout::find(&syllabus)?;
        let course = Checkout::at(course_root()?, &syllabus).filter(|_| !is_the_course(&here));
        Ok(Self { syllabus, checkouts: [here].into_iter().chain(course).collect(), program })
    }

    pub(crate) fn here(&self) -> &Checkout {
        &self.checkouts[0]
    }

    pub(crate) fn course(&self) -> &Checkout {
        self.checkouts.last().unwrap_or(self.here())
    }

    /// The teacher's pack, if the command was typed in one.
    pub(crate) fn pack(&self) -> Option<&Checkout> {
        Some(self.here()).filter(|here| !is_the_course(here))
    }

    pub(crate) fn checkout_of(&self, exercise: &Exercise) -> &Checkout {
        let has_it = |checkout: &&Checkout| checkout.exercises().any(|it| it.id == exercise.id);
        self.checkouts.iter().find(has_it).unwrap_or(self.here())
    }

    pub(crate) fn is_private(&self, exercise: &Exercise) -> bool {
        !is_the_course(self.checkout_of(exercise))
    }

    /// This course, as a test finds it.
    #[cfg(test)]
    pub(crate) fn shipped() -> Self {
        let mut syllabus = Syllabus::default();
        syllabus.add::<course_pack::StateOverTime>();
        let course = course_root().ok().and_then(|root| Checkout::at(root, &syllabus));
        Self { checkouts: Vec::from_iter(course), syllabus, program: PathBuf::new() }
    }

    /// The same, with a pack that has a `cooldown` of its own.
    #[cfg(test)]
    pub(crate) fn with_a_namesake() -> Self {
        const NAMESAKE: Exercise =
            Exercise { id: "week-5/cooldown", ..course_pack::checks::timers::cooldown::EXERCISE };
        let mut bank = Self::shipped();
        let (pack, exercises) = ("Week 5", vec![&NAMESAKE]);
        bank.syllabus.chapters.push(checker::syllabus::Chapter {
            pack,
            exercises,
            ..Default::default()
        });
        bank
    }
}

fn is_the_course(checkout: &Checkout) -> bool {
    checkout.path("crates/course/Cargo.toml").is_file()
}
