/// The words above and below a board.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Status {
    /// The line above, such as "Score 3".
    pub score: String,
    /// Why play has stopped, if it has.
    pub halt: Option<Halt>,
}

/// Why play is not going on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Halt {
    /// With the words to show.
    Won(String),
    /// With the words to show.
    Lost(String),
    /// The game ended with no winner.
    Drawn,
    /// The game's own pause, which is a part of its state.
    Paused,
    /// The player has left. The lab goes back to its menu.
    Quit,
}

/// A number of lives, for a [`Status`].
pub fn hearts(lives: u64) -> String {
    if (1..=5).contains(&lives) {
        format!("Lives {}", "♥".repeat(lives as usize))
    } else {
        format!("Lives {lives}")
    }
}
