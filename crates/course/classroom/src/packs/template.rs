//! The files that a pack starts with. They are in `crates/course/classroom/template`.

use checker::checkout::Checkout;
use checker::exit::Error;
use parcel::Files;

const FOLDER: &str = "crates/course/classroom/template";
pub(crate) const EXAMPLES: [&str; 2] = ["on-snake", "on-any-game"];

/// What takes the places of the template's own names.
pub(crate) struct Placeholders<'a> {
    pub(crate) pack: &'a str,
    pub(crate) exercise: &'a str,
    /// The path of the game's type.
    pub(crate) game: &'a str,
}

impl Placeholders<'_> {
    pub(crate) fn fill(&self, text: &str) -> String {
        let pairs = [("your-pack", self.pack), ("your-exercise", self.exercise)];
        let text = pairs.iter().fold(text.to_owned(), |text, (old, new)| {
            text.replace(old, new).replace(&old.replace('-', "_"), &new.replace('-', "_"))
        });
        text.replace("your_game::YourGame", self.game)
    }

    /// One exercise: its folder of checks, and the student's file.
    pub(crate) fn exercise_files(&self, course: &Checkout) -> Result<Files, Error> {
        let example = EXAMPLES[usize::from(self.game != "snake::Snake")];
        let files =
            self.files(course, example, "crates/your-pack/checks/your_pack/your_exercise/")?;
        Ok(parcel::starters::unanswered(files))
    }

    /// All but its exercises.
    pub(crate) fn pack_files(&self, course: &Checkout) -> Result<Files, Error> {
        self.files(course, "pack", "")
    }

    fn files(&self, course: &Checkout, part: &str, to: &str) -> Result<Files, Error> {
        // Cargo would take a `Cargo.toml` for a package, so each ends in `.in`.
        let file = |(path, bytes): (String, Vec<u8>)| {
            let path = self.fill(&format!("{to}{}", path.trim_end_matches(".in")));
            (path, self.fill(&String::from_utf8_lossy(&bytes)).into())
        };
        Ok(read(course, part)?.into_iter().map(file).collect())
    }
}

pub(crate) fn read(course: &Checkout, part: &str) -> Result<Files, Error> {
    let folder = format!("{FOLDER}/{part}");
    parcel::read_all(&course.path(&folder), |_| true)
        .map_err(Error::cannot(format!("read {folder}")))
}
