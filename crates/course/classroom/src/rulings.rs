//! A teacher's own decisions, which every later marking respects.

use checker::naming;
use lesson_kit::exercise::Exercise;
use serde::Deserialize;

use crate::assignment::{Assignment, in_figures};
use crate::catalog::Catalog;
use crate::teachers_file;

/// It is in the marking's folder.
pub(crate) const FILE: &str = "rulings.toml";
pub(crate) const BLANK: &str = r#"# Your own decisions. Write them here, and mark again. The student's feedback shows each reason.
#
# The points for one exercise. With no `exercise`, they are the student's total.
#
# [[ruling]]
# student = "Ada King"
# exercise = "crashes"
# points = 1.5
# reason = "It is right, but for one missing semicolon."
#
# Whose a hand-in is. Both names are as in grades.csv.
#
# [[ruling]]
# student = "Ada King"
# hand-in = "final-version"
# reason = "You sent this by email."
"#;

pub(crate) struct Ruling {
    pub(crate) student: String,
    pub(crate) says: Says,
    pub(crate) reason: String,
}

pub(crate) enum Says {
    Total(f64),
    Points(&'static Exercise, f64),
    /// The hand-in of this name is the student's.
    Owns(String),
}

impl Says {
    pub(crate) fn is_about_the_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Total(_), Self::Total(_)) => true,
            (Self::Points(one, _), Self::Points(other, _)) => one.id == other.id,
            _ => false,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    ruling: Vec<toml::Table>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    student: String,
    exercise: Option<String>,
    points: Option<f64>,
    #[serde(rename = "hand-in", alias = "hand_in")]
    hand_in: Option<String>,
    reason: String,
}

pub(crate) fn parse(
    text: &str,
    catalog: &Catalog,
    assignment: &Assignment,
) -> Result<Vec<Ruling>, String> {
    let file: File = teachers_file::table(text)?.try_into().map_err(
        |_| "begin each ruling with a line `[[ruling]]`, with two brackets on each side",
    )?;
    let ruling = |(number, table): (usize, toml::Table)| {
        let entry = teachers_file::fields_of(table);
        let ruling = entry.and_then(|entry| ruling_of(entry, catalog, assignment));
        ruling.map_err(|why| format!("ruling {number}: {why}"))
    };
    (1..).zip(file.ruling).map(ruling).collect()
}

fn ruling_of(entry: Entry, catalog: &Catalog, assignment: &Assignment) -> Result<Ruling, String> {
    let Entry { student, exercise, points, hand_in, reason } = entry;
    let within = |points: f64, most: f64| match (0.0..=most + 1e-9).contains(&points) {
        true => Ok(points),
        false => Err(format!("the points must be from 0 to {}", in_figures(most))),
    };
    let says = match (exercise, points, hand_in) {
        _ if reason.trim().is_empty() => return Err("give a `reason`".to_owned()),
        (None, None, Some(hand_in)) => Says::Owns(hand_in),
        (None, Some(points), None) => Says::Total(within(points, assignment.full_marks())?),
        (Some(name), Some(points), None) => {
            let exercise = naming::find(&catalog.syllabus, &name).map_err(|why| why.to_string())?;
            let task = assignment.tasks.iter().find(|(it, _)| it.id == exercise.id);
            let (_, worth) = task.ok_or(format!("{} is not in the assignment", exercise.id))?;
            Says::Points(exercise, within(points, *worth)?)
        }
        _ => {
            return Err("give either `points` or `hand-in`. For both, write two rulings".to_owned());
        }
    };
    Ok(Ruling { student, says, reason })
}

#[test]
fn a_faulty_ruling_is_told_its_fault() {
    let catalog = Catalog::shipped();
    let assignment = Assignment::everything(&catalog);
    let fault = |text: &str| parse(text, &catalog, &assignment).err().unwrap_or_default();
    assert_eq!(
        [
            fault(BLANK),
            fault(
                &BLANK
                    .replace("1.5", "1")
                    .lines()
                    .filter(|it| it.contains(['=', '[']))
                    .map(|it| format!("{}\n", &it[2..]))
                    .collect::<String>()
            )
        ],
        ["", ""]
    );
    assert!(fault("[ruling]\nstudent = 'Ada'").contains("two brackets"));
    for (lines, words) in [
        ("points = 1", "ruling 1: missing field `reason`"),
        ("points = 1\nreason = ' '", "give a `reason`"),
        ("reason = 'r'", "either `points` or `hand-in`"),
        ("points = 0,5\nreason = 'r'", "decimal point"),
        ("points = nan\nreason = 'r'", "from 0 to"),
        ("exercise = 'draw'\npoints = 2\nreason = 'r'", "from 0 to 1"),
        ("exercise = 'drew'\npoints = 1\nreason = 'r'", "Did you mean"),
        ("total = 1\nreason = 'r'", "unknown field `total`"),
    ] {
        let said = fault(&format!("[[Ruling]]\nStudent = 'Ada'\n{lines}"));
        assert!(said.contains(words), "{said}");
    }
}
