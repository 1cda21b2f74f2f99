//! Judges what one call of an answer costs, with no clock.

use std::sync::OnceLock;

use state_core::require;
use state_core::work::{self, Work};

/// Room for a few small lists or messages, and far less than a copy of a large container.
const MOST_BYTES: u64 = 4096;

/// Runs a job, and returns how many bytes its thread allocated meanwhile.
type ByteCounter = fn(&mut dyn FnMut()) -> u64;

static BYTE_COUNTER: OnceLock<ByteCounter> = OnceLock::new();

/// Tells [`costs_little`] how to count bytes. Only the allocator sees a copy being made. A program
/// has one allocator, and a library must not choose it.
pub fn count_bytes_with(counter: ByteCounter) {
    BYTE_COUNTER.get_or_init(|| counter);
}

/// # Panics
/// If the program has not called [`count_bytes_with`].
pub fn bytes_taken_by(mut job: impl FnMut()) -> u64 {
    BYTE_COUNTER.get().expect("the harness should call `count_bytes_with`")(&mut job)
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
