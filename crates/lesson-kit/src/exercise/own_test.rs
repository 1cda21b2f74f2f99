//! The `#[test]`s that a student writes in an exercise file. They are run and reported, and do not
//! affect the verdict: a test can be wrong about a right answer.

use std::io;
use std::process::ExitCode;

use super::check::failure;
use super::watchdog::CheckSteps;
use super::worker::{self, JobResult};
use super::{Failure, Judgement};
use crate::panics;
use crate::text::indented;

/// One test, as `pack_macros::test` registers it.
pub struct OwnTest {
    /// The harness, the answer's module, any further modules, and the function.
    pub path: &'static str,
    /// Its line in the file.
    pub line: u32,
    /// Calls it.
    pub run: fn() -> ExitCode,
    /// What the message must hold, if the test is meant to panic.
    pub should_panic: Option<&'static str>,
    /// Whether it is marked `#[ignore]`.
    pub is_ignored: bool,
}

inventory::collect!(OwnTest);

impl OwnTest {
    pub(super) fn at(path: &str) -> Option<&'static Self> {
        inventory::iter::<Self>().find(|test| test.path == path)
    }

    pub(super) fn steps(&'static self) -> CheckSteps {
        Box::new(|check| {
            drop(check.begin("", "", "this test.".to_owned()));
            let fault = self.fault().map(|details| Judgement::Failed(failure("", "", details)));
            check.card().judgement = fault;
        })
    }

    fn fault(&self) -> Option<String> {
        match (panics::catch(self.run), self.should_panic) {
            (Ok(code), None) => (code != ExitCode::SUCCESS).then(|| "It returned an error.".into()),
            (Ok(_), Some(_)) => Some("It should panic, and did not.".to_owned()),
            (Err(panic), Some(words)) if panic.message.contains(words) => None,
            (Err(panic), expected) => {
                let wanted = expected.map(|words| format!("\nThe message should hold `{words}`."));
                let wanted = wanted.unwrap_or_default();
                Some(format!("It panicked at {}: {}{wanted}", panic.place, panic.message))
            }
        }
    }

    fn name(&self) -> &'static str {
        self.path.splitn(3, "::").last().unwrap_or(self.path)
    }
}

/// Runs each test in a worker of its own, and says how they went. Empty if there are none.
pub(super) fn report() -> io::Result<String> {
    let mut tests: Vec<&OwnTest> = inventory::iter::<OwnTest>().collect();
    tests.sort_by_key(|test| (test.line, test.path));

    let (mut lines, mut passed, mut failed) = (String::new(), 0, 0);
    // An endless loop in the answer would cost every test its whole time.
    let mut one_was_stopped = false;
    for test in tests {
        let name = test.name();
        if test.is_ignored || one_was_stopped {
            lines += &format!("{name}: {}\n", if test.is_ignored { "ignored" } else { "not run" });
            continue;
        }
        let JobResult { judgement, printed } = worker::run_worker(test.path, false)?;
        if let Judgement::Failed(Failure { details, is_endless, .. }) = judgement {
            lines += &format!("{name}: FAILED\n{}", indented(&(printed + &details)));
            (failed, one_was_stopped) = (failed + 1, is_endless);
        } else {
            lines += &format!("{name}: ok\n{}", indented(&printed));
            passed += 1;
        }
    }
    if lines.is_empty() {
        return Ok(lines);
    }
    let heading = format!("Your own tests: {passed} passed, {failed} failed.");
    Ok(format!("{heading} They do not change the verdict.\n\n{}\n", indented(&lines)))
}
