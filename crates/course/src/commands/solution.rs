use checker::exit::{Error, Exit};
use checker::naming;
use checker::syllabus::Syllabus;

use crate::output::Output;

pub(crate) fn run(syllabus: &Syllabus, name: &str, output: &Output) -> Result<Exit, Error> {
    let exercise = naming::find(syllabus, name)?;
    if syllabus.is_handed_out(exercise) {
        let id = exercise.id;
        let why =
            format!("only your teacher has the solution of {id}. Try: cargo course hint {id}");
        return Err(Error::Unusable(why));
    }
    let advice = format!(
        "Name another file. If it is your answer, `cargo course reset {}` makes a backup, and \
         then the solution can replace it.",
        exercise.id
    );
    let is_ours = |old: &str| old == exercise.starter || old == exercise.solution;
    output.write(is_ours, &advice, || Ok(exercise.solution.into()))?;
    Ok(Exit::Success)
}
