//! Tells Life's rule from all the others.

use super::file::{number, quoted};

/// In lower case, with no separator but `/`. The oldest form gives survival first, and no letters.
const SPELLINGS: [&str; 9] =
    ["b3/s23", "b3s23", "s23/b3", "s23b3", "23/3", "life", "conway", "conwaylife", "conwayslife"];

/// Where a pattern was made to live.
#[derive(Clone, Copy)]
pub(crate) enum Topology {
    Endless,
    /// A board whose opposite edges are joined, written after the rule as in `B3/S23:T30,20`.
    Torus {
        width: i32,
        height: i32,
    },
}

impl Topology {
    /// A file that names no rule means Life.
    pub(crate) fn of(rule: Option<&str>) -> Result<Self, String> {
        let Some(rule) = rule else { return Ok(Self::Endless) };
        let plain = rule.to_lowercase().replace([' ', '\t', '\''], "").replace('_', "/");
        let (name, board) = plain.split_once(':').unwrap_or((&plain, ""));
        if !SPELLINGS.contains(&name.replace("32", "23").as_str()) {
            return Err(format!(
                "the pattern's rule is {}, and Life plays only B3/S23",
                quoted(rule)
            ));
        }
        if board.is_empty() {
            return Ok(Self::Endless);
        }
        Self::torus(board).ok_or_else(|| {
            format!(
                "the rule {} asks for a kind of board that Life lacks: \
                 after `:` it takes only a plain torus, such as `T30,20`",
                quoted(rule)
            )
        })
    }

    fn torus(board: &str) -> Option<Self> {
        // A side of 0 stands for one with no end.
        let side = |digits| i32::try_from(number(digits)?).ok().filter(|&side| side > 0);
        let (width, height) = board.strip_prefix('t')?.split_once(',')?;
        Some(Self::Torus { width: side(width)?, height: side(height)? })
    }
}
