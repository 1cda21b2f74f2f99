use std::fmt;

use state_core::Direction;

/// The keys that are a [`Keycap::Char`] but no letter or digit, with their codes.
const SIGNS: [(char, &str); 11] = [
    (',', "Comma"),
    ('.', "Period"),
    ('/', "Slash"),
    (';', "Semicolon"),
    ('\'', "Quote"),
    ('[', "BracketLeft"),
    (']', "BracketRight"),
    ('\\', "Backslash"),
    ('-', "Minus"),
    ('=', "Equal"),
    ('`', "Backquote"),
];

/// A key of the keyboard, which a view binds to a key of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Keycap {
    /// One of the four arrows.
    Arrow(Direction),
    /// A letter, a digit, or one of `` , . / ; ' [ ] \ - = ` ``, by its place on a US keyboard.
    Char(char),
    /// Enter.
    Enter,
    /// The space bar.
    Space,
    /// The left Shift. It is the right one too, unless that has a binding of its own.
    Shift,
    /// The right Shift alone, for a second player.
    RightShift,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Esc.
    Escape,
    /// A digit of the number pad.
    Numpad(u8),
}

/// A code is a browser's name for a place on the keyboard, such as `KeyA`. Bevy's are the same.
#[doc(hidden)]
impl Keycap {
    pub fn from_code(code: &str) -> Option<Self> {
        let code = if code == "NumpadEnter" { "Enter" } else { code };
        Self::all().find(|keycap| keycap.code() == code)
    }

    pub fn code(self) -> String {
        match self {
            Self::Arrow(way) => format!("Arrow{way:?}"),
            Self::Char('0'..='9') => format!("Digit{self}"),
            Self::Char(sign) => match SIGNS.iter().find(|it| it.0 == sign) {
                Some((_, code)) => (*code).to_owned(),
                None => format!("Key{self}"),
            },
            Self::Shift => "ShiftLeft".to_owned(),
            Self::RightShift => "ShiftRight".to_owned(),
            Self::Numpad(digit) => format!("Numpad{digit}"),
            _ => format!("{self:?}"),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        use Keycap::{Backspace, Enter, Escape, RightShift, Shift, Space, Tab};
        let signs = ('a'..='z').chain('0'..='9').chain(SIGNS.map(|(sign, _)| sign));
        let named = [Enter, Space, Shift, RightShift, Tab, Backspace, Escape];
        let arrows = Direction::ALL.map(Self::Arrow).into_iter();
        arrows.chain(named).chain(signs.map(Self::Char)).chain((0..=9).map(Self::Numpad))
    }
}

impl fmt::Display for Keycap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrow(Direction::Up) => write!(out, "↑"),
            Self::Arrow(Direction::Down) => write!(out, "↓"),
            Self::Arrow(Direction::Left) => write!(out, "←"),
            Self::Arrow(Direction::Right) => write!(out, "→"),
            Self::Char(sign) => write!(out, "{}", sign.to_ascii_uppercase()),
            Self::RightShift => write!(out, "Right Shift"),
            Self::Escape => write!(out, "Esc"),
            Self::Numpad(digit) => write!(out, "Numpad {digit}"),
            _ => write!(out, "{self:?}"),
        }
    }
}
