//! The one place where chance comes from outside a game.

/// Small enough to read in a replay file, and to type into Settings.
pub(crate) fn fresh() -> u32 {
    getrandom::u32().unwrap_or_default()
}
