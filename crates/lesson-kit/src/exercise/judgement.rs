use std::fmt;

use serde::{Deserialize, Serialize};

/// What a check made of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// Everything held.
    Passed {
        /// How many examples were tried.
        examples: usize,
        /// How many random games and cases.
        random: usize,
        /// What the check never saw, for a whole game.
        #[serde(default)]
        advice: String,
    },
    /// It reached a `todo!()`.
    Unwritten {
        /// The file and line.
        place: String,
    },
    /// It is wrong.
    Failed(Failure),
}

/// Why an answer is wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// What should have been true, in a sentence.
    pub says: String,
    /// What happened, with pictures.
    pub details: String,
    /// A hint about this failure.
    pub hint: String,
    /// A game that shows it.
    pub recording: Option<Recording>,
    /// That game as the JSON of a `Film`, if a teacher is marking.
    #[serde(default)]
    pub film: Option<String>,
    /// Whether it had to be stopped, or ended the program itself.
    pub is_endless: bool,
    /// Whether `course accept` would mend it.
    #[serde(default)]
    pub can_accept: bool,
}

/// A game that goes wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// The text of its replay file.
    pub replay: String,
    /// The tick that goes wrong.
    pub tick: u32,
}

impl Judgement {
    /// With this variable set, a harness's last line is the variable's value and then its judgement
    /// as JSON. Above it are remarks for the student: what the answer printed, and their own tests.
    pub const MARK_VARIABLE: &str = "COURSE_OUTCOME_MARK";

    /// It holds the seed of a teacher who is marking. A failure is then filmed.
    pub const SEED_VARIABLE: &str = "COURSE_MARKING_SEED";

    /// It holds a number by which a marking multiplies the limits on time.
    pub const PATIENCE_VARIABLE: &str = "COURSE_MARKING_PATIENCE";
}

impl fmt::Display for Judgement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { examples, random, advice } => {
                match examples {
                    1 => write!(out, "The one example")?,
                    _ => write!(out, "All {examples} examples")?,
                }
                match random {
                    0 => write!(out, " held.")?,
                    _ => write!(out, " and {random} random trials held.")?,
                }
                if advice.is_empty() { Ok(()) } else { write!(out, "\n\n{}", advice.trim_end()) }
            }
            Self::Unwritten { place } => write!(out, "There is still a `todo!()` at {place}."),
            Self::Failed(failure) => write!(out, "{}", failure.details.trim_end()),
        }
    }
}
