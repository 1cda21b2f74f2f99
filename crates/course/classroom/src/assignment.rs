//! Which exercises count, and for how much.

use std::path::PathBuf;

use checker::exit::Error;
use checker::naming;
use lesson_kit::exercise::Exercise;
use serde::{Deserialize, Serialize};

use crate::exercise_bank::ExerciseBank;
use crate::teachers_file;

const MAX_POINTS: f64 = 1_000_000.0;
/// A lesson's line leaves these out, so that an update never changes what an assignment is out of.
const SECOND_STEPS: [&str; 4] =
    ["breaker/look-ahead", "snake/diagnose", "wiring/wire-pause", "wiring/wire-glide"];

#[derive(clap::Args)]
pub(crate) struct AssignmentOptions {
    /// A TOML file that chooses exercises and their points [default: each here, for one point]
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Draw the random games and cases from this seed [default: the assignment's, or else 0, which
    /// is the students' own]
    #[arg(long)]
    seed: Option<u32>,
}

pub(crate) struct Assignment {
    pub(crate) title: String,
    pub(crate) seed: u32,
    /// In course order, each with its points.
    pub(crate) tasks: Vec<(&'static Exercise, f64)>,
    /// The teacher named these exercises, so each was expected of every student.
    pub(crate) is_chosen: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AssignmentFile {
    title: Option<String>,
    seed: Option<u32>,
    points: toml::Table,
}

impl Assignment {
    pub(crate) fn of(bank: &ExerciseBank, options: &AssignmentOptions) -> Result<Self, Error> {
        let assignment = match &options.assignment {
            Some(path) => teachers_file::read(path, |text| Self::parse(bank, text))?,
            None => Self::everything(bank),
        };
        Ok(Self { seed: options.seed.unwrap_or(assignment.seed), ..assignment })
    }

    pub(crate) fn everything(bank: &ExerciseBank) -> Self {
        let exercises = bank.here().exercises().filter(|it| !bank.syllabus.is_handed_out(it));
        let tasks = exercises.map(|exercise| (exercise, 1.0)).collect();
        let title = bank.pack().map_or("State over time", |it| it.syllabus().chapters[0].pack);
        Self { title: title.to_owned(), seed: 0, tasks, is_chosen: false }
    }

    fn parse(bank: &ExerciseBank, text: &str) -> Result<Self, String> {
        let file = teachers_file::table(text)?;
        if let Some(name) = file.keys().find(|it| naming::select(&bank.syllabus, it).is_ok()) {
            return Err(format!("put the line of {name:?} below a line `[points]`"));
        }
        let AssignmentFile { title, seed, points } = teachers_file::fields_of(file)?;
        if let Some(name) = ["title", "seed"].into_iter().find(|it| points.contains_key(*it)) {
            return Err(format!("put the line of {name:?} above the line `[points]`"));
        }
        let mut named = Vec::new();
        for (name, value) in &points {
            if value.is_table() {
                let example = format!("`\"{name}/NAME\" = 1`");
                return Err(format!("write an id with `/` and in quotes, as in {example}"));
            }
            let number = value.as_float().or(value.as_integer().map(|it| it as f64));
            let points = number.filter(|it| (0.0..=MAX_POINTS).contains(it));
            let why = format!(
                "the points of {name:?} must be a number from 0 to {MAX_POINTS}, with no quotes"
            );
            let mut exercises =
                naming::select(&bank.syllabus, name).map_err(|it| it.to_string())?;
            if exercises.len() > 1 {
                exercises.retain(|it| !SECOND_STEPS.contains(&it.id));
            }
            named.push((exercises, points.ok_or(why)?));
        }
        let mut tasks = Vec::new();
        for exercise in bank.syllabus.exercises() {
            let mut lines = Vec::from_iter(&named);
            lines.retain(|(all, _)| all.iter().any(|it| it.id == exercise.id));
            // An exercise's own line wins over its lesson's.
            lines.sort_by_key(|(all, _)| all.len());
            match lines[..] {
                [] => {}
                [(one, _), (other, _), ..] if one.len() == other.len() => {
                    return Err(format!("{} is named twice", exercise.id));
                }
                _ if bank.syllabus.is_handed_out(exercise) => {
                    return Err(format!(
                        "{} is from a handout, which has no hidden checks. Run this in its pack's folder",
                        exercise.id
                    ));
                }
                [(_, points), ..] => tasks.push((exercise, points.abs())),
            }
        }
        if tasks.is_empty() {
            return Err("`[points]` names no exercise".to_owned());
        }
        let title = title.unwrap_or(Self::everything(bank).title);
        Ok(Self { title, seed: seed.unwrap_or(0), tasks, is_chosen: true })
    }

    pub(crate) fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        self.tasks.iter().map(|(exercise, _)| *exercise)
    }

    pub(crate) fn full_marks(&self) -> f64 {
        self.tasks.iter().map(|(_, points)| points).sum()
    }

    /// The text of its assignment file.
    pub(crate) fn to_toml(&self) -> String {
        let points = self.tasks.iter().map(|(it, points)| (it.id.to_owned(), (*points).into()));
        let (title, seed) = (Some(self.title.clone()), Some(self.seed));
        toml::to_string(&AssignmentFile { title, seed, points: points.collect() })
            .expect("it is plain data")
    }
}

/// Points as people write them: `2`, and `0.3` for three tenths.
pub(crate) fn format_points(points: f64) -> String {
    ((points * 10_000.0).round() / 10_000.0 + 0.0).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Assignment, String> {
        Assignment::parse(&ExerciseBank::shipped(), text)
    }

    #[test]
    fn an_exercise_s_own_points_win_over_its_lesson_s() {
        let text = "seed = 7\n[points]\nsimulation = 2.5\nmastery = 1\n'snake/draw' = 0";
        for assignment in [parse(text), parse(&parse(text).unwrap().to_toml())].map(Result::unwrap)
        {
            let tasks =
                Vec::from_iter(assignment.tasks.iter().map(|(it, points)| (it.name(), *points)));
            assert_eq!(tasks, [("draw", 0.0), ("simulation", 2.5), ("next-generation", 1.0)]);
            assert_eq!((assignment.seed, assignment.full_marks()), (7, 3.5));
        }
    }

    #[test]
    fn a_lesson_s_line_is_out_of_what_it_was_in_format_1() {
        for (lesson, exercises) in [
            ("tictactoe-tracker", 6.0),
            ("state-core", 6.0),
            ("breaker", 5.0),
            ("snake", 8.0),
            ("catch", 5.0),
            ("mastery", 2.0),
            ("wiring", 2.0),
        ] {
            let assignment = parse(&format!("[points]\n{lesson} = 1")).unwrap();
            assert_eq!(assignment.full_marks(), exercises, "{lesson}");
        }
        assert_eq!(parse("[points]\nsnake = 1\ndiagnose = 3").unwrap().full_marks(), 11.0);
    }

    #[test]
    fn a_pack_keeps_a_name_that_the_course_has_too() {
        let bank = ExerciseBank::with_a_namesake();
        for (name, id) in [("cooldown", "week-5/cooldown"), ("timers/cooldown", "timers/cooldown")]
        {
            let assignment = Assignment::parse(&bank, &format!("[points]\n'{name}' = 1")).unwrap();
            assert_eq!(Vec::from_iter(assignment.exercises().map(|it| it.id)), [id]);
        }
    }

    #[test]
    fn letter_case_does_not_matter() {
        let assignment = parse("Title = 'Week 5'\r\nSEED = 7\r\n[Points]\r\nCrashes = 2").unwrap();
        assert_eq!(assignment.title, "Week 5");
        assert_eq!((assignment.seed, assignment.full_marks()), (7, 2.0));
    }

    #[test]
    fn a_faulty_file_is_told_its_fault() {
        for (text, fault) in [
            ("[points]\ncrashs = 1", "Did you mean `snake/crashes`?"),
            ("[points]\nsnake/draw = 1", "in quotes"),
            ("[points]\ndraw = -1", "a number from 0"),
            ("[points]\ndraw = nan", "a number from 0"),
            ("[points]\ndraw = '2'", "a number from 0"),
            ("[points]\ndraw = 1\n'snake/draw' = 2", "named twice"),
            ("[points]\ndraw = 1\ndraw = 2", "line 3, `draw = 2`: this is given twice"),
            ("[points]\ndraw = 1\nDraw = 2", "given twice"),
            ("[points]\ncrashes = 2,5", "line 2, `crashes = 2,5`: write a decimal point"),
            ("[points]\ncrashes = .5", "a number alone"),
            ("[points]\ncrashes = 2 points", "a number alone"),
            ("[points]\ncrashes: 2", "a name, `=` and a value"),
            ("[points]\ncrashes =", "missing"),
            ("[points]\nsnake.draw = 1", "with `/` and in quotes"),
            ("[points]\ndraw = 1\nseed = 7", "above the line `[points]`"),
            ("crashes = 1", "below a line `[points]`"),
            ("title = Week 5\n[points]", "put text in quotes"),
            ("title = “Week 5”\n[points]", "straight quotes"),
            ("seed = -1\n[points]\ndraw = 1", "`seed`"),
            ("[points]", "names no exercise"),
            ("[weights]\ndraw = 1", "unknown field `weights`"),
        ] {
            let said = parse(text).err().unwrap();
            assert!(said.contains(fault), "{said}");
        }
    }

    #[test]
    fn points_are_written_with_no_rounding_error() {
        assert_eq!([0.1 + 0.2, 2.0, -0.0].map(format_points), ["0.3", "2", "0"]);
    }
}
