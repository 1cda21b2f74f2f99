//! Which file a command may replace. Any other might be someone's work.

use std::path::Path;

use lesson_kit::Overwrite;

use crate::exit::Error;

/// `advice` is for someone who names a file that is there, and is not spare.
pub fn may_write(
    file: &Path,
    is_spare: impl FnOnce() -> bool,
    advice: &str,
) -> Result<Overwrite, Error> {
    if !file.exists() {
        Ok(Overwrite::No)
    } else if file.is_file() && is_spare() {
        Ok(Overwrite::Yes)
    } else {
        let file = file.display();
        Err(Error::Unusable(format!("{file} already exists, so it stays unchanged. {advice}")))
    }
}
