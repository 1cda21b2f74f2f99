/// Why a replay cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReplayError {
    line: Option<usize>,
    message: String,
}

impl ReplayError {
    /// What is wrong, without its line: for a replay that a program wrote and nobody saw.
    #[doc(hidden)]
    pub fn message(&self) -> &str {
        &self.message
    }

    pub(super) fn whole_file(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub(super) fn at_line(line: usize, message: String) -> Self {
        Self { line: Some(line), message }
    }
}
