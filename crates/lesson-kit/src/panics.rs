//! Turns a panic in someone's rule into a value, so that it can be shown instead of ending the run.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

/// What a panic said, and where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Panic {
    /// Its message.
    pub message: String,
    /// Its file and line.
    pub place: String,
}

impl fmt::Display for Panic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} (at {})", self.message, self.place)
    }
}

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Panic> = RefCell::default();
}

/// Runs `job`. If it panics nothing is printed, and the panic comes back as the error.
pub fn catch<T>(job: impl FnOnce() -> T) -> Result<T, Panic> {
    install_hook();
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(job));
    CATCHING.set(was_catching);
    result.map_err(|_| CAUGHT.take())
}

fn install_hook() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // A panic that aborts cannot be caught, so it must be printed.
            if !CATCHING.get() || cfg!(panic = "abort") {
                return usual_hook(info);
            }
            CAUGHT.set(Panic {
                message: info.payload_as_str().unwrap_or("a panic with no message").to_owned(),
                place: info
                    .location()
                    .map(|at| format!("{}:{}", normalized(at.file()), at.line()))
                    .unwrap_or_default(),
            });
        }));
    });
}

/// A harness includes an answer by a relative path. This makes `a/b/../../c` into `c`.
fn normalized(path: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = Path::new(path).strip_prefix(here).ok().and_then(Path::to_str).unwrap_or(path);
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    parts.join("/")
}
