//! Which file a command may replace. Any other might be someone's work.

use std::path::Path;

use lesson_kit::Overwrite;

use crate::exit::Error;

/// `advice` ends the error for a file that exists and may not be replaced.
pub fn may_write(
    file: &Path,
    is_replaceable: impl FnOnce() -> bool,
    advice: &str,
) -> Result<Overwrite, Error> {
    if !file.exists() {
        Ok(Overwrite::No)
    } else if file.is_file() && is_replaceable() {
        Ok(Overwrite::Yes)
    } else {
        let file = file.display();
        Err(Error::Unusable(format!("{file} already exists, so it stays unchanged. {advice}")))
    }
}
