//! Judges what one call of an answer costs, with no clock.

use std::sync::OnceLock;

use state_core::require;
use state_core::work::{self, Work};

/// Room for a few small lists or messages, and far less than a copy of a large container.
const MOST_BYTES: u64 = 4096;

/// Runs a job, and returns how many bytes its thread allocated meanwhile.
type Meter = fn(&mut dyn FnMut()) -> u64;

static METER: OnceLock<Meter> = OnceLock::new();

/// Tells [`costs_little`] how to count bytes. Copying runs no code that could count itself, so only
/// the allocator sees it; and a program has one allocator, which a library must not choose for it.
pub fn count_bytes_with(meter: Meter) {
    METER.get_or_init(|| meter);
}

/// # Panics
/// If the program has not called [`count_bytes_with`].
pub fn bytes_taken_by(mut job: impl FnMut()) -> u64 {
    METER.get().expect("the harness should call `count_bytes_with`")(&mut job)
}

/// Holds if `job`, which is given something large, copies none of it and visits at most `most` of
/// its `things`. Returns the work that it did.
///
/// # Panics
/// If the program has not called [`count_bytes_with`].
pub fn costs_little(
    given: &str,
    most: u64,
    things: &str,
    job: impl FnMut(),
) -> Result<Work, String> {
    let (bytes, work) = work::count(|| bytes_taken_by(job));
    require(work.sets_cloned == 0, || format!("{given}, it cloned the set."))?;
    require(work.total() <= most, || {
        format!("{given}, it visited {} {things}; {most} is plenty.", work.total())
    })?;
    require(bytes <= MOST_BYTES, || {
        format!("{given}, it took {bytes} bytes of new memory, so it copied or rebuilt something.")
    })?;
    Ok(work)
}
