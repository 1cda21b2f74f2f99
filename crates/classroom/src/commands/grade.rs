//! What an autograder's two scripts run.

use std::path::{Path, PathBuf};

use checker::exit::Error;
use checker::gradescope::{Results, Test, Visibility};
use checker::plan;
use lesson_kit::Overwrite;

use crate::assignment::{Assignment, Choice};
use crate::catalog::Catalog;
use crate::hand_ins::{self, Answer};
use crate::judging::{Ending, Pool, Verdicts};
use crate::papers::{self, Flags, Paper, Row};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// One student's folder. With none, the solutions are checked, which builds all that is needed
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
        None => rehearse(catalog, &assignment),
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
    let write = |verdicts: &Verdicts, _| {
        let papers = [Paper::of(assignment, &hand_in, verdicts)];
        let flags = Flags::among(assignment, &papers).on(&papers[0]).join("\n");
        // An answer can read the hidden checks, and print them in any exercise's message.
        let has_secrets = assignment.exercises().any(|exercise| catalog.is_private(exercise));
        let visibility = if has_secrets { Visibility::AfterPublished } else { Visibility::Visible };
        let results = Results::new(papers[0].rows.iter().map(test).collect(), flags, visibility);
        let saved =
            lesson_kit::save(file, format!("{:#}\n", serde_json::json!(results)), Overwrite::Yes);
        saved.map_err(Error::cannot(format!("write {}", file.display())))
    };
    let jobs = papers::jobs(assignment, &hand_in);
    pool(catalog, assignment).judge(jobs, write).map(drop)
}

fn test(row: &Row) -> Test {
    let output = format!("{}\n\n{}", row.message(), plan::in_words(&row.plan()));
    let (score, output) = (row.points().unwrap_or(0.0), output.trim_end().to_owned());
    Test { name: row.exercise.id, score, max_score: row.worth, output }
}

fn rehearse(catalog: &Catalog, assignment: &Assignment) -> Result<(), Error> {
    let solutions = Vec::from_iter(assignment.exercises().map(|it| (it, Answer::of(it.solution))));
    let jobs = solutions.iter().map(|(exercise, answer)| (*exercise, answer));
    let verdicts = pool(catalog, assignment).judge(jobs, |_, _| Ok(()))?;
    match verdicts.iter().find(|(_, verdict)| verdict.ending != Ending::Passed) {
        Some(((id, _), verdict)) => {
            Err(Error::Unusable(format!("the solution of {id} fails here.\n\n{}", verdict.message)))
        }
        None => {
            anstream::eprintln!("Every solution passes.");
            Ok(())
        }
    }
}

/// Gradescope gives half a core, and memory for one compiler.
fn pool<'p>(catalog: &'p Catalog, assignment: &Assignment) -> Pool<'p> {
    Pool { catalog, seed: assignment.seed, memory: None, workers: 1 }
}
