//! A harness's `main`.

use std::process::ExitCode;
use std::{env, io};

use super::own_test::{self, OwnTest};
use super::{Check, Exercise, Judgement, marker, worker};

/// The whole of a harness's `main`: judges `answer` by `check`, and prints the judgement.
///
/// The answer runs in a second copy of the program, which `run` starts.
pub fn run<Answer: Send + 'static>(
    exercise: &Exercise,
    check: fn(&mut Check, Answer),
    answer: Answer,
) -> ExitCode {
    match worker::job() {
        None => supervise(exercise),
        Some(job) => worker::serve(match OwnTest::at(&job) {
            Some(test) => test.steps(),
            None => Box::new(move |steps| {
                check(steps, answer);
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
    let worker::Done { judgement, printed } = worker::employ(id, mark.is_none())?;
    let own_tests = if marker::seed().is_none() { own_test::report()? } else { String::new() };
    print!("{}", exercise.with_plain_paths(&(printed + &own_tests)));
    match (mark, &judgement) {
        (Some(mark), _) => println!("{mark}{}", serde_json::json!(judgement)),
        (_, Judgement::Passed { .. }) => println!("{id}: passed. {judgement}"),
        (_, Judgement::Unwritten { .. }) => println!("{id}: not started. {judgement}"),
        (_, Judgement::Failed(_)) => {
            println!(
                "{id}: not yet.\n\n{judgement}\n\nFor hints and replays: cargo course check {id}"
            );
        }
    }
    Ok(judgement)
}
