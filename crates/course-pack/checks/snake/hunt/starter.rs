//! Hunt for a bug. One copy of Snake has a wrong rule, and most games never show it.
//!
//! It needs a meal and a turn. Play that copy beside the correct game until the two differ:
//!
//! ```text
//! cargo course lab snake --mistake hunt
//! ```
//!
//! Then work out what the bug is, and write a script that shows it:
//!
//! - It starts from a new game with the usual settings. The head is at `[10, 7]`, moving right.
//! - The two games differ after its last tick, and not before.
//! - Every key in it is needed: with any one key taken out, the two games stay the same.
//! - It has at most 200 words and 2,000 ticks.
//!
//! A script is words such as `"tick*3 up tick left tick*2"`. With no window, try any script: if
//! the games stay the same, the check draws the board at its end.
//!
//! Check it with `cargo course check snake/hunt`.

/// The keys and ticks that show the bug.
pub fn script() -> &'static str {
    todo!()
}
