//! What a key does for the program around a game. A game's own binding comes first, so each action
//! has further keys, and the last is one that no game can bind.

use lesson_kit::view::Keycap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Restart,
    Pause,
    Mute,
    StepBack,
    Step,
    Slower,
    Faster,
    Menu,
}

const CODES: [(Action, [&str; 3]); 8] = [
    (Action::Restart, ["KeyR", "Backspace", "Delete"]),
    (Action::Pause, ["Space", "KeyP", "Pause"]),
    (Action::Mute, ["KeyM", "KeyN", "Insert"]),
    (Action::StepBack, ["Comma", "BracketLeft", "PageUp"]),
    (Action::Step, ["Period", "BracketRight", "PageDown"]),
    (Action::Slower, ["Minus", "Digit9", "NumpadSubtract"]),
    (Action::Faster, ["Equal", "Digit0", "NumpadAdd"]),
    (Action::Menu, ["Escape", "Backquote", "NumpadDivide"]),
];

impl Action {
    /// What the key with this code does beside a game that binds these.
    pub fn of(code: &str, bound: &[Keycap]) -> Option<Self> {
        let mut actions = CODES.into_iter().map(|(action, _)| action);
        actions.find(|action| [action.code(bound), action.spare_code()].contains(&code))
    }

    /// What is written on its key.
    pub fn key_name(self, bound: &[Keycap]) -> String {
        let code = self.code(bound);
        Keycap::from_code(code).map_or_else(|| code.to_owned(), |keycap| keycap.to_string())
    }

    /// The code that works with every game.
    pub fn spare_code(self) -> &'static str {
        CODES[self as usize].1[2]
    }

    fn code(self, bound: &[Keycap]) -> &'static str {
        let is_free = |code: &&str| bound.iter().all(|keycap| keycap.code() != *code);
        CODES[self as usize].1.into_iter().find(is_free).unwrap_or(self.spare_code())
    }
}
