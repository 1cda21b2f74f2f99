use std::fmt;

use crate::panics::Panic;
use crate::wire::Name;

/// Something wrong, and the tick that left it so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Finding {
    /// The tick; 0 is the start.
    pub tick: u32,
    /// What is wrong.
    pub fault: Fault,
}

/// A way for a game to be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// A law does not hold.
    #[non_exhaustive]
    Law {
        /// The law's name.
        #[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))]
        name: Name,
        /// The law in words.
        #[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))]
        says: Name,
        /// Where it is broken.
        detail: String,
    },
    /// The state is not the correct game's.
    Differs(Difference),
    /// The final state is not the one in `[expect]`.
    Unexpected(Difference),
    /// A rule panicked.
    Panic(Panic),
}

/// The first place where a state is not as it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Difference {
    /// The field, such as `score` or `ball.y`.
    pub field: String,
    /// What it should be.
    pub expected: String,
    /// What it is.
    pub actual: String,
}

impl Fault {
    /// Whether both are the same trouble, perhaps on different ticks.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Law { name, .. }, Self::Law { name: other, .. }) => name == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "tick {}: {}", self.tick, self.fault)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Law { name, says, detail } => {
                write!(out, "the law `{name}` broke: {detail}. This should hold: {says}")
            }
            Self::Differs(Difference { field, expected, actual }) => {
                write!(out, "`{field}` is {actual}, but in the correct game it is {expected}")
            }
            Self::Unexpected(Difference { field, expected, actual }) => {
                write!(out, "`{field}` is {actual}, but [expect] says {expected}")
            }
            Self::Panic(panic) => write!(out, "a rule panicked: {panic}"),
        }
    }
}
