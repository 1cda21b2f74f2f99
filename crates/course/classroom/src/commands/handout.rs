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

use super::zip_output;
use crate::exercise_bank::ExerciseBank;
use crate::judging::{AnswerJudge, Trust};
use crate::packs::{leaks, public_part, template, trial_run};

const NOT_IN_A_PACK: &str = "this command is for a pack of your own. Start one with \
    `cargo course pack ../week-5`, and run it in that folder";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The zip file to write [default: the pack's name, with .zip]
    #[arg(long, short, alias = "output", value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(crate) fn run(bank: &ExerciseBank, arguments: &Arguments) -> Result<(), Error> {
    let pack = bank.pack().ok_or_else(|| Error::Unusable(NOT_IN_A_PACK.to_owned()))?;
    let name = pack.syllabus().chapters[0].pack;
    let out = arguments.out.clone().unwrap_or_else(|| format!("{name}.zip").into());
    let overwrite = zip_output::may_write(&out, HANDOUT_FILE)?;

    trial_run::test_proofs(pack, name)?;

    let all = parcel::read_all(pack.root(), |path| path.starts_with("crates/"))
        .map_err(Error::cannot("read the pack"))?;
    let [listing, empty] = [Listing::of(&bank.syllabus).for_students(name), Listing::default()]
        .map(|it| format!("{:#}\n", serde_json::json!(it)));
    let files = public_part::of(&all, name, listing, &empty);
    for exercise in pack.exercises() {
        refuse_if_unfit(exercise, name)?;
        refuse_leaks(exercise, pack, &files)?;
        warn_if_public(exercise, bank.course())?;
        if let Some(why) = installer_words::objection_to(exercise.name()) {
            anstream::eprintln!("warning: rename {}, since {why}.", exercise.id);
        }
    }
    trial_run::test_handout(&files, pack, bank.course())?;
    // A pack's proofs may be empty. This needs no sandbox, since all the code is the teacher's.
    AnswerJudge::new(bank, &Vec::from_iter(pack.exercises()), Trust::Full, 0)?.prove(1)?;
    pack.exercises().try_for_each(|exercise| remember_starter(exercise, pack))?;
    zip_output::write(&out, &files, overwrite)?;

    let mut said = io::stdout().lock();
    writeln!(said, "{} holds:\n", out.display())?;
    for (path, bytes) in &files {
        writeln!(said, "  {path}{}", if bytes.is_empty() { " (empty)" } else { "" })?;
    }
    let file = out.file_name().unwrap_or_default().display();
    writeln!(said, "\nEach student runs this in their checkout: cargo course add PATH/TO/{file}")?;
    Ok(())
}

fn refuse_if_unfit(exercise: &Exercise, pack: &str) -> Result<(), Error> {
    if exercise.lesson() == pack {
        return Ok(());
    }
    Err(Error::Unusable(format!("{} must begin with its pack's name, `{pack}/`", exercise.id)))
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
        let files = template::read(course, example)?;
        if leaks::find(exercise.solution, exercise.starter, &files).is_some() {
            let why = "is still the example, whose solution is in every checkout";
            anstream::eprintln!("warning: {} {why}.", exercise.id);
        }
    }
    Ok(())
}

/// Lets a marking recognise this starter after the teacher has changed it.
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
