use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether something has been read. Reading takes only `&self`, so the flag is an atomic.
#[derive(Debug, Default)]
pub(super) struct WasRead(AtomicBool);

impl WasRead {
    pub(super) fn set(&self) {
        self.0.store(true, Relaxed);
    }

    /// Tells, and clears the flag.
    pub(super) fn take(&mut self) -> bool {
        std::mem::take(self.0.get_mut())
    }
}

impl Clone for WasRead {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}
