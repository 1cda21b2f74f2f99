//! How a command ends.

use std::io;
use std::process::ExitCode;

/// The result of a command that could run.
pub enum Exit {
    Success,
    Failure,
}

/// Why a command could not run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Says what is wrong and how to fix it.
    #[error("{0}")]
    Unusable(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// Another program has said why.
    #[error("it failed, for the reason above")]
    AlreadyPrinted,
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// For `map_err`. `job` is the words after "cannot".
    pub fn cannot(job: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Unusable(format!("cannot {}: {error}", job.into()))
    }
}

pub fn code_for(result: Result<Exit, Error>) -> ExitCode {
    match result {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Failure) => ExitCode::from(1),
        // The reader has all it wants, as with `| head`.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::AlreadyPrinted) => ExitCode::from(2),
        Err(Error::Interrupted) => ExitCode::from(130),
        Err(error) => {
            anstream::eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
