//! Tells a student what to write in place of a name that an earlier release had.

/// Each name that `lesson_kit` does not have, with its upgrade step.
const REMOVED_NAMES: [(&str, &str); 2] = [
    (
        "Simulation",
        "Write `Lesson` in its place, both in the `use` line and in the `impl` line. Then add \
         these two lines inside that `impl`:\n\n    \
         type Config = lesson_kit::NoConfig;\n    \
         type Start = lesson_kit::StartTable;",
    ),
    ("Play", "Write `Playthrough` in its place."),
];

/// The compiler's errors, and then the upgrade step for each removed name that they are about.
pub fn with_upgrade_steps(errors: &str) -> String {
    let mut message = errors.trim_end().to_owned();
    for (name, step) in REMOVED_NAMES {
        let signs = [
            format!("`lesson_kit::{name}`"),
            format!("`{name}` in crate `lesson_kit`"),
            format!("trait `{name}` in this scope"),
        ];
        if signs.iter().any(|sign| errors.contains(sign)) {
            message += &format!("\n\nThis release has no `lesson_kit::{name}`. {step}");
        }
    }
    message
}

#[cfg(test)]
mod tests {
    use super::with_upgrade_steps;

    #[test]
    fn only_an_error_about_a_removed_name_gets_its_step() {
        for (error, step) in [
            ("unresolved import `lesson_kit::Simulation`", "Write `Lesson`"),
            ("cannot find trait `Simulation` in crate `lesson_kit`", "Write `Lesson`"),
            ("cannot find trait `Simulation` in this scope", "Write `Lesson`"),
            ("unresolved imports `lesson_kit::Play`, `lesson_kit::Simulation`", "`Playthrough`"),
        ] {
            assert!(with_upgrade_steps(error).contains(step), "{error}");
        }
        // Tic-tac-toe has a `Play` of its own.
        for error in ["cannot find type `Play` in this scope", "found `lesson_kit::Playthrough`"] {
            assert_eq!(with_upgrade_steps(error), error);
        }
    }
}
