//! Where a command's result goes: to the terminal, or to the file that `--output` names.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use checker::checkout::read_text;
use checker::exit::Error;
use checker::replacing;
use lesson_kit::Overwrite;

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Write it to this file, as UTF-8, which `>` in Windows PowerShell does not
    #[arg(long = "output", short = 'o', value_name = "FILE")]
    file: Option<PathBuf>,
}

/// Which file a command may replace. Any other might be someone's work.
pub(crate) struct Spare<'a> {
    pub(crate) holds: &'a dyn Fn(&str) -> bool,
    /// What to tell someone who names another.
    pub(crate) advice: &'a str,
}

impl Output {
    /// Makes the text and delivers it. A file that may not be replaced is refused first.
    pub(crate) fn deliver(
        &self,
        spare: &Spare,
        make: impl FnOnce() -> Result<Vec<u8>, Error>,
    ) -> Result<(), Error> {
        let Some(file) = &self.file else { return Ok(io::stdout().write_all(&make()?)?) };
        spare.may_write(file)?;
        let text = make()?;
        // Making it can take minutes, so the file is looked at again.
        let saved = lesson_kit::save(file, text, spare.may_write(file)?);
        saved.map_err(Error::cannot(format!("write {}", file.display())))
    }
}

impl Spare<'_> {
    fn may_write(&self, file: &Path) -> Result<Overwrite, Error> {
        let is_spare = |old: String| old.is_empty() || (self.holds)(&old);
        replacing::may_write(file, || read_text(file).is_ok_and(is_spare), self.advice)
    }
}
