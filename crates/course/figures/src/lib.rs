//! Figures are made from the real game's frames, so they cannot go stale. This serves only the
//! course's own programs, and may change.
#![allow(missing_docs, reason = "it is no public API")]

mod figure;
mod gallery;
mod question;
mod still;
mod svg;

pub use figure::Figure;
pub use gallery::Gallery;
pub use question::prose;
pub use svg::svg_of;

/// Makes every figure of a page work.
pub const SCRIPT: &str = include_str!("../../../../lab/web/figure/figure.js");
pub const STYLE: &str = include_str!("../../../../lab/web/figure/figure.css");
