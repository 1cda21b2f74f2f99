use crate::exit::{Error, Exit};
use crate::naming;
use crate::output::{Output, Spare};
use crate::syllabus::Syllabus;

pub(crate) fn run(syllabus: &Syllabus, name: &str, output: &Output) -> Result<Exit, Error> {
    let exercise = naming::find(syllabus, name)?;
    let advice = format!(
        "Name another file. If it is your answer, `cargo course reset {}` makes a backup, and \
         then the solution can replace it.",
        exercise.id
    );
    let holds = |old: &str| old == exercise.starter || old == exercise.solution;
    output.deliver(&Spare { holds: &holds, advice: &advice }, || Ok(exercise.solution.into()))?;
    Ok(Exit::Success)
}
