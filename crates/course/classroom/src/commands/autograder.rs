//! `course autograder`

use std::io::{self, Write};
use std::path::PathBuf;

use checker::checkout::Checkout;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;
use parcel::Files;
use parcel::starters::unanswered;

use super::zip_output;
use crate::assignment::{Assignment, AssignmentOptions, format_points};
use crate::exercise_bank::ExerciseBank;
use crate::packs::workspace;

const SCRIPTS: [(&str, &str); 4] = [
    ("setup.sh", include_str!("../../autograder/setup.sh")),
    ("run_autograder", include_str!("../../autograder/run_autograder")),
    ("course.sh", include_str!("../../autograder/course.sh")),
    ("Containerfile", include_str!("../../autograder/Containerfile")),
];
/// A workspace is built from these alone. Its other files may be grades or hand-ins.
const BUILT_FROM: [&str; 6] = ["Cargo.toml", "Cargo.lock", ".cargo/", "src/", "crates/", "lab/"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The zip file to write
    #[arg(long, short, alias = "output", value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    #[command(flatten)]
    options: AssignmentOptions,
}

pub(crate) fn run(bank: &ExerciseBank, arguments: &Arguments) -> Result<(), Error> {
    let assignment = without_bevy_by_default(bank, Assignment::of(bank, &arguments.options)?);
    let overwrite = zip_output::may_write(&arguments.out, "run_autograder")?;

    let mut files = Files::from_iter(SCRIPTS.map(|(name, text)| (name.to_owned(), text.into())));
    files.insert("assignment.toml".to_owned(), assignment.to_toml().into());
    files.extend(source_of(bank.course(), "course")?);
    if let Some(pack) = bank.pack() {
        files.extend(source_of(pack, "pack")?);
        let manifest = workspace::with_the_course_at(pack, bank.course(), "../course")?;
        files.insert("pack/Cargo.toml".to_owned(), manifest.to_string().into());
    }
    zip_output::write(&arguments.out, &files, overwrite)?;

    let (file, points) = (arguments.out.display(), format_points(assignment.full_marks()));
    Ok(writeln!(
        io::stdout(),
        "Upload {file} to Gradescope, and set the autograder's points to {points}.\n\
         It holds the solutions and the hidden checks, so give it to no student."
    )?)
}

/// Building Bevy takes more memory than Gradescope gives, so those exercises are only in an
/// assignment that names them.
fn without_bevy_by_default(bank: &ExerciseBank, mut assignment: Assignment) -> Assignment {
    let is_heavy = |it: &Exercise| !bank.checkout_of(it).features_for(it).is_empty();
    let heavy = Vec::from_iter(assignment.exercises().filter(|it| is_heavy(it)).map(|it| it.id));
    if !heavy.is_empty() {
        let ids = heavy.join(" and ");
        let left_out = " They are left out, unless an assignment names them.";
        let left_out = if assignment.is_chosen { "" } else { left_out };
        anstream::eprintln!("warning: for {ids}, setup.sh needs more than 768 MB.{left_out}");
    }
    assignment.tasks.retain(|(it, _)| assignment.is_chosen || !is_heavy(it));
    assignment
}

fn source_of(checkout: &Checkout, folder: &str) -> Result<Files, Error> {
    let is_source = |path: &str| BUILT_FROM.iter().any(|it| path.starts_with(it));
    let files = parcel::read_all(checkout.root(), is_source);
    let files = files.map_err(Error::cannot(format!("read {}", checkout.root().display())))?;
    Ok(parcel::in_folder(folder, unanswered(files)))
}
