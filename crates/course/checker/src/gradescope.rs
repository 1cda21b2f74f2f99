//! The `results.json` that Gradescope reads.

use serde::Serialize;

#[derive(Serialize)]
pub struct Results {
    score: f64,
    output: String,
    visibility: Visibility,
    tests: Vec<Test>,
}

#[derive(Serialize)]
pub struct Test {
    pub name: &'static str,
    pub score: f64,
    pub max_score: f64,
    pub output: String,
}

/// When a student sees the results.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Visible,
    AfterPublished,
}

impl Results {
    /// `output` is about the whole hand-in.
    pub fn new(tests: Vec<Test>, output: String, visibility: Visibility) -> Self {
        let score = tests.iter().fold(0.0, |sum, test| sum + test.score);
        Self { score, output, visibility, tests }
    }
}
