use std::process::ExitStatus;

/// Why a program that ran a student's code ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitCause {
    StackOverflow,
    OutOfMemory,
    Exit,
    Abort,
}

impl ExitCause {
    /// The cause, and what the program printed apart from the runtime's own error message.
    pub fn of(status: ExitStatus, printed: &str) -> (Self, &str) {
        let before_the_line_with = |words| {
            let (before, _) = printed.rsplit_once(words)?;
            Some(before.rsplit_once('\n').map_or("", |(earlier, _)| earlier))
        };
        if let Some(printed) = before_the_line_with("has overflowed its stack") {
            (Self::StackOverflow, printed)
        } else if let Some(printed) = before_the_line_with("memory allocation of") {
            (Self::OutOfMemory, printed)
        } else if status.code().is_some_and(|code| code >= -1) {
            // A crash has no code on Unix, and a large negative one on Windows.
            (Self::Exit, printed)
        } else {
            (Self::Abort, printed)
        }
    }
}
