//! What an autograder's two scripts run.

use std::path::{Path, PathBuf};

use checker::exit::Error;
use checker::gradescope::{Results, Test, Visibility};
use checker::plan;
use lesson_kit::Overwrite;
use lesson_kit::exercise::Exercise;

use crate::assignment::{Assignment, Choice};
use crate::catalog::Catalog;
use crate::hand_ins;
use crate::judging::{self, Pool, Trust, Verdicts};
use crate::papers::{self, Flags, Paper, Row, TO_DECIDE};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// One student's folder. With none, the checks are proven, which builds all that is needed
    #[arg(requires = "results")]
    submission: Option<PathBuf>,
    results: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
}

pub(crate) fn run(catalog: &Catalog, arguments: &Arguments) -> Result<(), Error> {
    let assignment = Assignment::of(catalog, &arguments.choice)?;
    match arguments.submission.as_ref().zip(arguments.results.as_ref()) {
        Some((submission, results)) => grade(catalog, &assignment, submission, results),
        None => prove(catalog, &assignment),
    }
}

/// The file is written again after each verdict, so that running out of time loses none.
fn grade(
    catalog: &Catalog,
    assignment: &Assignment,
    submission: &Path,
    file: &Path,
) -> Result<(), Error> {
    let hand_in = hand_ins::one_student(catalog, submission)?;
    let write = |verdicts: &Verdicts| {
        let paper = Paper::of(assignment, Some(&hand_in), verdicts, &[]);
        let doubt =
            paper.total().is_none().then(|| format!("{TO_DECIDE}: this score may be too low."));
        let flags = doubt.into_iter().chain(Flags::among(assignment, [&paper]).on(&paper));
        let flags = Vec::from_iter(flags).join("\n");
        // A student who saw each hidden step fail could learn them all, one submission at a time.
        let has_secrets = assignment.exercises().any(|exercise| catalog.is_private(exercise));
        let visibility = if has_secrets { Visibility::AfterPublished } else { Visibility::Visible };
        let results = Results::new(paper.rows.iter().map(test).collect(), flags, visibility);
        let saved =
            lesson_kit::save(file, format!("{:#}\n", serde_json::json!(results)), Overwrite::Yes);
        saved.map_err(Error::cannot(format!("write {}", file.display())))
    };
    let (jobs, mut verdicts) =
        (Vec::from_iter(papers::jobs(assignment, &hand_in)), Verdicts::new());
    write(&verdicts)?;
    if jobs.is_empty() {
        return Ok(());
    }
    let guarded = vec![submission.to_owned(), file.to_owned()];
    let pool = pool(catalog, assignment, &judging::exercises_of(&jobs), guarded)?;
    pool.judge(&jobs, |(exercise, answer), verdict| {
        verdicts.insert((exercise.id, answer), verdict);
        write(&verdicts)
    })
}

fn test(row: &Row) -> Test {
    let output = format!("{}\n\n{}", row.message(), plan::in_words(&row.plan()));
    let (score, output) = (row.points().unwrap_or(0.0), output.trim_end().to_owned());
    Test { name: row.exercise.id, score, max_score: row.worth, output }
}

fn prove(catalog: &Catalog, assignment: &Assignment) -> Result<(), Error> {
    pool(catalog, assignment, &Vec::from_iter(assignment.exercises()), Vec::new())?.prove()?;
    anstream::eprintln!("Every solution passes, and no starter does.");
    Ok(())
}

/// Gradescope gives half a core, and memory for one compiler.
fn pool<'p>(
    catalog: &'p Catalog,
    assignment: &Assignment,
    exercises: &[&'static Exercise],
    guarded: Vec<PathBuf>,
) -> Result<Pool<'p>, Error> {
    Pool::new(catalog, exercises, Trust::None { guarded }, (assignment.seed, 1))
}
