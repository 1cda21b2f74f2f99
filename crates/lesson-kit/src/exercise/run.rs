//! A harness's `main`.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use super::own_test::{self, OwnTest};
use super::{Check, Exercise, Judgement, worker};

/// For a `main` that is written by hand: judges `answer` by `check`, and prints the judgement.
///
/// The answer runs in a second copy of the program, which `run` starts.
pub fn run<Answer: Send + 'static>(
    exercise: &Exercise,
    check: fn(&mut Check, Answer),
    answer: Answer,
) -> ExitCode {
    run_lazily(exercise, check, || answer)
}

/// The same, if making the answer may run its code. That must wait until the worker has its password.
pub fn run_lazily<Answer: Send + 'static>(
    exercise: &Exercise,
    check: fn(&mut Check, Answer),
    answer: impl FnOnce() -> Answer + Send + 'static,
) -> ExitCode {
    match worker::job() {
        None => supervise(exercise),
        Some(job) => worker::serve(match OwnTest::at(&job) {
            Some(test) => test.steps(),
            None => Box::new(move |steps| {
                check(steps, answer());
                steps.film_the_failure();
            }),
        }),
    }
}

fn supervise(exercise: &Exercise) -> ExitCode {
    match check_and_announce(exercise) {
        Ok(Judgement::Passed { .. }) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: cannot run the check of {}: {error}", exercise.id);
            ExitCode::from(2)
        }
    }
}

fn check_and_announce(exercise: &Exercise) -> io::Result<Judgement> {
    let (id, mark) = (exercise.id, env::var(Judgement::MARK_VARIABLE).ok());
    let worker::JobResult { judgement, printed } = worker::run_worker(id, mark.is_none())?;
    let own_tests = own_test::report()?;
    print!("{}", exercise.with_plain_paths(&(printed + &own_tests)));
    if let Some(mark) = mark {
        // The caller has the text that was built, so it checks for shortcuts itself.
        println!("{mark}{}", serde_json::json!(judgement));
        return Ok(judgement);
    }
    let judgement = exercise.verdict_on(&answer_to(exercise)?, judgement);
    match judgement {
        Judgement::Passed { .. } => println!("{id}: passed. {judgement}"),
        Judgement::Unwritten { .. } => println!("{id}: not started. {judgement}"),
        Judgement::Failed(_) => {
            println!(
                "{id}: not yet.\n\n{judgement}\n\nFor hints and replays: cargo course check {id}"
            );
        }
    }
    Ok(judgement)
}

/// Cargo runs a harness in its package's folder, which is somewhere below the top of the workspace.
fn answer_to(exercise: &Exercise) -> io::Result<String> {
    let read = |folder: &Path| fs::read_to_string(folder.join(exercise.file())).ok();
    Ok(env::current_dir()?.ancestors().find_map(read).unwrap_or_default())
}
