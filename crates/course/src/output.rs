//! Where a command's result goes: to the terminal, or to the file that `--output` names.

use std::io::{self, Write};
use std::path::PathBuf;

use checker::checkout::read_text;
use checker::exit::Error;
use checker::replacing;

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Write it to this file, as UTF-8, which `>` in Windows PowerShell does not
    #[arg(long = "output", short = 'o', value_name = "FILE")]
    file: Option<PathBuf>,
}

impl Output {
    /// Makes the text and writes it. A file that exists may be someone's work, so it is replaced
    /// only if its text `is_replaceable`. If not, the error ends with `advice`.
    pub(crate) fn write(
        &self,
        is_replaceable: impl Fn(&str) -> bool,
        advice: &str,
        make: impl FnOnce() -> Result<Vec<u8>, Error>,
    ) -> Result<(), Error> {
        let Some(file) = &self.file else { return Ok(io::stdout().write_all(&make()?)?) };
        let may_replace =
            || read_text(file).is_ok_and(|old| old.is_empty() || is_replaceable(&old));
        replacing::may_write(file, may_replace, advice)?;
        let text = make()?;
        // Making it can take minutes, so the file is checked again.
        let saved = lesson_kit::save(file, text, replacing::may_write(file, may_replace, advice)?);
        saved.map_err(Error::cannot(format!("write {}", file.display())))
    }
}
