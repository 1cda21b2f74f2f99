//! The course's colours. Never let one be the only signal: say the same with a shape or a word.

use super::Colour;

/// Behind everything.
pub const BACKGROUND: Colour = Colour::rgb(0x11, 0x15, 0x1e);
/// A board.
pub const FLOOR: Colour = Colour::rgb(0x1b, 0x22, 0x30);
/// The lines between cells.
pub const LINE: Colour = Colour::rgb(0x25, 0x2e, 0x40);
/// Walls.
pub const WALL: Colour = Colour::rgb(0x55, 0x65, 0x82);
/// Nearly white.
pub const TEXT: Colour = Colour::rgb(0xf0, 0xf3, 0xf8);
/// Light grey.
pub const DIM: Colour = Colour::rgb(0xa4, 0xb1, 0xc5);
/// Light green.
pub const GREEN: Colour = Colour::rgb(0x4f, 0xd8, 0xa4);
/// Dark green.
pub const DEEP_GREEN: Colour = Colour::rgb(0x22, 0x93, 0x86);
/// Light red.
pub const RED: Colour = Colour::rgb(0xff, 0x72, 0x6f);
/// Between yellow and orange.
pub const AMBER: Colour = Colour::rgb(0xff, 0xc8, 0x57);
/// Light blue.
pub const BLUE: Colour = Colour::rgb(0x6c, 0xb6, 0xff);
/// Light violet.
pub const VIOLET: Colour = Colour::rgb(0xbb, 0x9a, 0xff);
