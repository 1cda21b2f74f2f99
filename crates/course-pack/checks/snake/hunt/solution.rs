//! The hidden bug: the snake looks for food in its old direction, before it turns. So it can eat
//! food that it turns away from, and it misses food that it turns into.

/// The keys and ticks that show the bug.
pub fn script() -> &'static str {
    "tick*7 up tick"
}
