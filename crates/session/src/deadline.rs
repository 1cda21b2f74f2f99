use std::time::Duration;
#[cfg(not(feature = "web-time"))]
use std::time::Instant;

#[cfg(feature = "web-time")]
use web_time::Instant;

/// When some work must give way. With no limit, no clock is read.
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub(crate) fn after(limit: Duration) -> Self {
        Self((limit < Duration::MAX).then(|| Instant::now() + limit))
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }
}
