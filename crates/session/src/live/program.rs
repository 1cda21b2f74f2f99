use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

/// One build of a student's code.
#[derive(Clone)]
pub struct Program(Arc<dyn Fn() -> Command + Send + Sync>);

/// Each save makes another, so one goes as soon as no child needs it.
struct Disposable(PathBuf);

impl Program {
    pub fn new(command: impl Fn() -> Command + Send + Sync + 'static) -> Self {
        Self(Arc::new(command))
    }

    /// The file is removed when the last child that runs it has ended.
    pub fn disposable(file: PathBuf, folder_to_run_in: PathBuf) -> Self {
        let file = Disposable(file);
        Self::new(move || {
            let mut command = file.command();
            command.current_dir(&folder_to_run_in);
            command
        })
    }

    pub(crate) fn command(&self) -> Command {
        (self.0)()
    }
}

impl Disposable {
    fn command(&self) -> Command {
        Command::new(&self.0)
    }
}

impl Drop for Disposable {
    fn drop(&mut self) {
        // Its folder goes when `course lab` ends, so a failure here leaves nothing for long.
        let _ = fs::remove_file(&self.0);
    }
}
