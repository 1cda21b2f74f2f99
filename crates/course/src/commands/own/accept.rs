use std::path::PathBuf;
use std::process::Command;

use checker::child;
use checker::exit::{Error, Exit};
use lesson_kit::accepting::FILES_VARIABLE;

use crate::project::Project;

/// With no files, it takes every scenario.
pub(crate) fn run(project: &Project, mut files: Vec<PathBuf>) -> Result<Exit, Error> {
    let mut program = Command::new(project.build()?.program()?);
    if files.is_empty() {
        let all = lesson_kit::replay_files(&project.root.join("replays"));
        files.extend(all.iter().filter_map(|it| Some(it.strip_prefix(&project.root).ok()?.into())));
        program.current_dir(&project.root);
    }
    let files = serde_json::to_string(&files).map_err(|it| Error::Unusable(it.to_string()))?;
    let status = child::run(program.env(FILES_VARIABLE, files))?;
    Ok(if status.success() { Exit::Success } else { Exit::Failure })
}
