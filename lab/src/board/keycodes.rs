//! Bevy's names for keys, which are also the browser's, and the views' names for them.

use bevy::prelude::KeyCode;
use lesson_kit::view::Keycap;
use state_core::Direction;

pub(crate) fn keycap(key: KeyCode) -> Option<Keycap> {
    Some(match key {
        KeyCode::ArrowUp => Keycap::Arrow(Direction::Up),
        KeyCode::ArrowDown => Keycap::Arrow(Direction::Down),
        KeyCode::ArrowLeft => Keycap::Arrow(Direction::Left),
        KeyCode::ArrowRight => Keycap::Arrow(Direction::Right),
        KeyCode::Enter | KeyCode::NumpadEnter => Keycap::Enter,
        _ => {
            let name = format!("{key:?}");
            let sign = name.strip_prefix("Key").or(name.strip_prefix("Digit"))?;
            Keycap::Char(sign.to_lowercase().parse().ok()?)
        }
    })
}

#[cfg(any(target_family = "wasm", test))]
pub(crate) fn name_of(keycap: Keycap) -> String {
    match keycap {
        Keycap::Arrow(way) => format!("Arrow{way:?}"),
        Keycap::Char('0'..='9') => format!("Digit{keycap}"),
        Keycap::Char(_) => format!("Key{keycap}"),
        _ => keycap.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_keeps_its_name_on_the_way_to_a_view_and_back() {
        use KeyCode::{ArrowLeft, Digit0, Enter, KeyA, KeyZ};
        for key in [ArrowLeft, Digit0, Enter, KeyA, KeyZ] {
            assert_eq!(keycap(key).map(name_of), Some(format!("{key:?}")));
        }
        assert_eq!(keycap(KeyCode::Tab), None);
    }
}
