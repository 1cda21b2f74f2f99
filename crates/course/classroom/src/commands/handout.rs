//! `course handout`

use std::io::{self, Write};
use std::path::PathBuf;

use checker::checkout::Checkout;
use checker::exit::Error;
use checker::listing::{HANDOUT_FILE, Listing};
use checker::{installer_words, starters};
use lesson_kit::Overwrite;
use lesson_kit::exercise::Exercise;
use parcel::Files;

use super::own_zip;
use crate::catalog::Catalog;
use crate::judging::{Pool, Trust};
use crate::packs::{leaks, public_part, template, trial_run};

const NOT_IN_A_PACK: &str = "this command is for a pack of your own. Start one with \
    `cargo course pack ../week-5`, and run it in that folder";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The zip file to write [default: the pack's name, with .zip]
    #[arg(long, short, alias = "output", value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn run(catalog: &Catalog, arguments: &Arguments) -> Result<(), Error> {
    let pack = catalog.pack().ok_or_else(|| Error::Unusable(NOT_IN_A_PACK.to_owned()))?;
    let name = pack.syllabus().chapters[0].pack;
    let out = arguments.out.clone().unwrap_or_else(|| format!("{name}.zip").into());
    let overwrite = own_zip::may_write(&out, HANDOUT_FILE)?;

    trial_run::of_the_proofs(pack, name)?;

    let all = parcel::read_all(pack.root(), |path| path.starts_with("crates/"))
        .map_err(Error::cannot("read the pack"))?;
    let [listing, empty] = [Listing::of(&catalog.syllabus).for_students(name), Listing::default()]
        .map(|it| format!("{:#}\n", serde_json::json!(it)));
    let files = public_part::of(&all, name, listing, &empty);
    for exercise in pack.exercises() {
        refuse_if_unfit(exercise, name, catalog.course())?;
        refuse_leaks(exercise, pack, &files)?;
        warn_if_public(exercise, catalog.course())?;
        if let Some(why) = installer_words::objection_to(exercise.name()) {
            anstream::eprintln!("warning: rename {}, since {why}.", exercise.id);
        }
    }
    trial_run::of_the_handout(&files, pack, catalog.course())?;
    // For a pack whose proofs are empty. The code is the teacher's own.
    Pool::new(catalog, &Vec::from_iter(pack.exercises()), Trust::Full, (0, 1))?.prove()?;
    pack.exercises().try_for_each(|exercise| remember_starter(exercise, pack))?;
    own_zip::write(&out, &files, overwrite)?;

    let mut said = io::stdout().lock();
    writeln!(said, "{} holds:\n", out.display())?;
    for (path, bytes) in &files {
        writeln!(said, "  {path}{}", if bytes.is_empty() { " (empty)" } else { "" })?;
    }
    let file = out.file_name().unwrap_or_default().display();
    Ok(writeln!(
        said,
        "\nEach student runs this in their checkout: cargo course add PATH/TO/{file}"
    )?)
}

fn refuse_if_unfit(exercise: &Exercise, pack: &str, course: &Checkout) -> Result<(), Error> {
    let why = match course.exercises().find(|it| it.name() == exercise.name()) {
        Some(other) => format!("has the name of {}, so rename it", other.id),
        None if exercise.lesson() != pack => format!("must begin with its pack's name, `{pack}/`"),
        None => return Ok(()),
    };
    Err(Error::Unusable(format!("{} {why}", exercise.id)))
}

fn refuse_leaks(exercise: &Exercise, pack: &Checkout, files: &Files) -> Result<(), Error> {
    let folder = pack.folder_of(exercise);
    let hidden = pack.read(&format!("{folder}/hidden.rs")).unwrap_or_default();
    let visible = pack.read(&format!("{folder}/check.rs")).unwrap_or_default();
    let secrets =
        [("solution.rs", exercise.solution, exercise.starter), ("hidden.rs", &hidden, &visible)];
    for (file, secret, given) in secrets {
        if let Some(leak) = leaks::find(secret, given, files) {
            let advice = match leak.contains("/src/") {
                true => "Students get the whole game, so ask for a rule that it does not have",
                false => "Take it out of there, and out of any hint",
            };
            return Err(Error::Unusable(format!(
                "{leak} holds code of {folder}/{file}, so no handout was made. {advice}"
            )));
        }
    }
    Ok(())
}

fn warn_if_public(exercise: &Exercise, course: &Checkout) -> Result<(), Error> {
    for example in template::EXAMPLES {
        if leaks::find(exercise.solution, exercise.starter, &template::read(course, example)?)
            .is_some()
        {
            anstream::eprintln!(
                "warning: {} is still the example, whose solution is in every checkout.",
                exercise.id
            );
        }
    }
    Ok(())
}

/// So that a marking knows it for a starter, after the teacher has changed it.
fn remember_starter(exercise: &Exercise, pack: &Checkout) -> Result<(), Error> {
    let (file, line) =
        (starters::list_for(pack, exercise), starters::line_for(exercise, exercise.starter));
    let list = pack.read(&file).unwrap_or_default();
    if list.contains(&line) {
        return Ok(());
    }
    let saved = pack.save(&file, format!("{list}{line}\n").as_bytes(), Overwrite::Yes);
    saved.map_err(Error::cannot(format!("write {file}")))
}
