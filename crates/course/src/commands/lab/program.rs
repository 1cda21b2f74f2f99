//! The `main` of the lab's child, and what the compiler's errors say about it.

use std::collections::{BTreeMap, BTreeSet};

use checker::checkout::Checkout;
use lesson_kit::exercise::{Exercise, Kind};

use crate::open_lab::CompileError;

pub(super) fn main_with(checkout: &Checkout, exercises: &[&Exercise]) -> String {
    let (mut modules, mut steps) = (String::new(), String::new());
    let mut games = BTreeMap::<&str, (Vec<&str>, String)>::new();
    let handouts = checkout.syllabus().chapters.iter().filter(|chapter| chapter.is_handed_out);
    for pack in BTreeSet::from_iter(handouts.map(|chapter| chapter.pack_type)) {
        steps += &format!("    <{pack} as lesson_kit::Pack>::list(&mut games);\n");
    }
    let mut variants = String::new();
    for exercise in exercises {
        let module = format!("exercise_{}", exercise.id.replace(['-', '/'], "_"));
        let harness = checkout.path(&format!("{}/harness.rs", checkout.folder_of(exercise)));
        modules += &format!(
            "#[allow(warnings)]\n#[path = {:?}]\nmod {module};\n",
            harness.to_string_lossy()
        );
        match exercise.kind {
            Kind::Rule { game } => {
                let (ids, swapped) = games.entry(game).or_insert((Vec::new(), "(game)".to_owned()));
                ids.push(exercise.id);
                if checkout.syllabus().is_handed_out(exercise) {
                    // A handout holds no correct rule to set beside the student's.
                    variants += &format!("    games.play_as_variant::<{game}>();\n");
                    // Outermost, since a variant is there to replace a rule.
                    *swapped = format!("({module}::swap{swapped})");
                } else {
                    // Innermost, so that a later answer's swap does not undo an earlier one.
                    *swapped = swapped.replace("(game)", &format!("({module}::swap(game))"));
                }
            }
            Kind::Simulation { .. } => {
                let folder = checkout.path(&exercise.file()).with_file_name("replays");
                steps += &format!(
                    "    games.add_own::<{module}::Own>({:?});\n",
                    folder.to_string_lossy()
                );
            }
            Kind::Alone => {}
        }
    }
    for (game, (ids, swapped)) in games {
        steps += &format!("    games.set_own_rules::<{game}>(&{ids:?}, |game| {swapped});\n");
    }
    format!(
        "{modules}\n#[allow(unused_mut, unused_parens)]\nfn main() {{ session::live::serve(|| {{\n    \
         let mut games = course_pack::catalog();\n{steps}{variants}    games\n}}) }}\n"
    )
}

/// The answer that has the first of these errors, if one has, and that error in one line.
pub(super) fn first_error(
    errors: &str,
    checkout: &Checkout,
) -> (Option<&'static Exercise>, String) {
    let error = CompileError::first_in(errors);
    // The compiler's path to an answer goes through the folder of its harness.
    let exercise =
        checkout.exercises().find(|it| error.file.contains(&(checkout.folder_of(it) + "/")));
    let line = match exercise.map(Exercise::file) {
        Some(answer) if let Some(fault) = checkout.wrong_encoding(&answer) => fault,
        Some(answer) if error.file.ends_with("harness.rs") => {
            format!("{answer}: {}. Keep the starter's names, signatures and `pub`.", error.what)
        }
        Some(file) => CompileError { file, ..error }.to_string(),
        None => {
            let root = format!("{}/", checkout.root().display()).replace('\\', "/");
            CompileError { file: error.file.replacen(&root, "", 1), ..error }.to_string()
        }
    };
    (exercise, line)
}
