//! The `main` of the lab's child, and what the compiler's errors say about it.

use std::collections::BTreeMap;

use lesson_kit::exercise::{Exercise, Kind};

use crate::checkout::Checkout;

pub(super) fn main_with(checkout: &Checkout, exercises: &[&Exercise]) -> String {
    let (mut modules, mut steps) = (String::new(), String::new());
    let mut games = BTreeMap::<&str, (Vec<&str>, String)>::new();
    for exercise in exercises {
        let module = exercise.target().replace('-', "_");
        let harness = checkout.path(&format!("{}harness.rs", folder_of(checkout, exercise)));
        modules += &format!(
            "#[allow(warnings)]\n#[path = {:?}]\nmod {module};\n",
            harness.to_string_lossy()
        );
        match exercise.kind {
            Kind::Rule { game } => {
                let (ids, swapped) = games.entry(game).or_insert((Vec::new(), "(game)".to_owned()));
                ids.push(exercise.id);
                // Innermost, so that no answer is replaced by what a later one brings with it.
                *swapped = swapped.replace("(game)", &format!("({module}::swap(game))"));
            }
            Kind::Simulation { .. } => steps += &format!("    games.add::<{module}::Own>();\n"),
            Kind::Alone => {}
        }
    }
    for (game, (ids, swapped)) in games {
        steps += &format!("    games.set_own_rules::<{game}>(&{ids:?}, |game| {swapped});\n");
    }
    format!(
        "{modules}\n#[allow(unused_mut, unused_parens)]\nfn main() {{\n    \
         let mut games = my_code::catalog();\n{steps}    live::serve(games)\n}}\n"
    )
}

/// The compiler reaches an answer by way of this folder.
fn folder_of(checkout: &Checkout, exercise: &Exercise) -> String {
    format!("{}/{}/", checkout.checks_folder(exercise), exercise.name().replace('-', "_"))
}

/// The first of a build's errors.
pub(super) struct CompileError {
    /// The answer that it is in, if it is in one.
    pub(super) exercise: Option<&'static Exercise>,
    /// Its file and line, and what is wrong there.
    pub(super) headline: String,
}

impl CompileError {
    pub(super) fn first_in(errors: &str, checkout: &Checkout) -> Self {
        let errors = anstream::adapter::strip_str(errors).to_string();
        let first_line = errors.lines().next().unwrap_or("the build failed");
        let what = first_line.split_once(": ").map_or(first_line, |(_, what)| what);
        let place = errors.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
        let place = place.unwrap_or_default().replace('\\', "/");

        let exercise = checkout.exercises().find(|it| place.contains(&folder_of(checkout, it)));
        let (file, line) =
            place.rsplit_once(':').and_then(|(rest, _)| rest.rsplit_once(':')).unwrap_or_default();
        let headline = match exercise.map(Exercise::file) {
            Some(answer) if let Some(fault) = checkout.wrong_encoding(&answer) => fault,
            Some(answer) if file.ends_with("harness.rs") => {
                format!("{answer}: {what}. Keep the starter's names, signatures and `pub`.")
            }
            Some(answer) => format!("{answer}, line {line}: {what}."),
            None if file.is_empty() => format!("{what}."),
            None => format!("{file}, line {line}: {what}."),
        };
        Self { exercise, headline }
    }
}
