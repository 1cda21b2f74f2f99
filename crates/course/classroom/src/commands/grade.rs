//! What an autograder's two scripts run.

use std::path::{Path, PathBuf};

use checker::exit::Error;
use checker::gradescope::{Results, Test, Visibility};
use checker::plan;
use lesson_kit::Overwrite;

use crate::assignment::{Assignment, AssignmentOptions};
use crate::exercise_bank::ExerciseBank;
use crate::hand_ins;
use crate::judging::{self, AnswerJudge, Trust, Verdicts};
use crate::scoring::{self, ExerciseScore, Flags, Scorecard, TO_DECIDE};

/// Gradescope gives half a core, and memory for one compiler.
const WORKERS: usize = 1;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// One student's folder. With none, the checks are proven, which builds all that is needed
    #[arg(requires = "results")]
    submission: Option<PathBuf>,
    results: Option<PathBuf>,
    #[command(flatten)]
    options: AssignmentOptions,
}

pub(crate) fn run(bank: &ExerciseBank, arguments: &Arguments) -> Result<(), Error> {
    let assignment = Assignment::of(bank, &arguments.options)?;
    match arguments.submission.as_ref().zip(arguments.results.as_ref()) {
        Some((submission, results)) => grade(bank, &assignment, submission, results),
        None => prove(bank, &assignment),
    }
}

/// The file is written again after each verdict, so that running out of time loses none.
fn grade(
    bank: &ExerciseBank,
    assignment: &Assignment,
    submission: &Path,
    file: &Path,
) -> Result<(), Error> {
    let hand_in = hand_ins::one_student(bank, submission)?;
    let write = |verdicts: &Verdicts| {
        let card = Scorecard::of(assignment, Some(&hand_in), verdicts, &[]);
        let doubt =
            card.total().is_none().then(|| format!("{TO_DECIDE}: this score may be too low."));
        let flags = doubt.into_iter().chain(Flags::among(assignment, [&card]).on(&card));
        let flags = Vec::from_iter(flags).join("\n");
        // A student who saw each hidden step fail could learn them all, one submission at a time.
        let has_secrets = assignment.exercises().any(|exercise| bank.is_private(exercise));
        let visibility = if has_secrets { Visibility::AfterPublished } else { Visibility::Visible };
        let results = Results::new(card.rows.iter().map(test).collect(), flags, visibility);
        let saved =
            lesson_kit::save(file, format!("{:#}\n", serde_json::json!(results)), Overwrite::Yes);
        saved.map_err(Error::cannot(format!("write {}", file.display())))
    };
    let (jobs, mut verdicts) =
        (Vec::from_iter(scoring::jobs(assignment, &hand_in)), Verdicts::new());
    write(&verdicts)?;
    if jobs.is_empty() {
        return Ok(());
    }
    let trust = Trust::None { guarded: vec![submission.to_owned(), file.to_owned()] };
    let judge = AnswerJudge::new(bank, &judging::exercises_of(&jobs), trust, assignment.seed)?;
    judge.judge_all(&jobs, WORKERS, |(exercise, answer), verdict| {
        verdicts.insert((exercise.id, answer), verdict);
        write(&verdicts)
    })
}

fn test(row: &ExerciseScore) -> Test {
    let output = format!("{}\n\n{}", row.message(), plan::in_words(&row.plan()));
    let (score, output) = (row.points().unwrap_or(0.0), output.trim_end().to_owned());
    Test { name: row.exercise.id, score, max_score: row.worth, output }
}

fn prove(bank: &ExerciseBank, assignment: &Assignment) -> Result<(), Error> {
    let exercises = Vec::from_iter(assignment.exercises());
    let trust = Trust::None { guarded: Vec::new() };
    AnswerJudge::new(bank, &exercises, trust, assignment.seed)?.prove(WORKERS)?;
    anstream::eprintln!("Every solution passes, and no starter does.");
    Ok(())
}
