/// What the mouse or a finger does, with its `x` and `y` on the canvas's floor.
///
/// The numbers are whole, so that a script can hold them. Choose a floor such as 800 by 600.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pointer {
    /// It has moved here. This comes at most once for each tick, and only while the clock runs.
    Move(i32, i32),
    /// Its button has gone down here.
    Press(i32, i32),
    /// Its button has come up here.
    Release(i32, i32),
}

impl Pointer {
    /// The keys that a move, a press and a release make at this place.
    pub(crate) fn keys_at<Key>(x: i32, y: i32, key_of: fn(Self) -> Option<Key>) -> Vec<Key> {
        let doings = [Self::Move(x, y), Self::Press(x, y), Self::Release(x, y)];
        doings.into_iter().filter_map(key_of).collect()
    }
}

/// A key may keep both numbers of a place, in either order, or one, or neither.
pub(super) fn places_in(word: &str) -> Vec<(i32, i32)> {
    let numbers = word.rsplit(|sign: char| !sign.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let last_two: Vec<i32> = numbers.chain([0, 0]).take(2).collect();
    vec![(last_two[1], last_two[0]), (last_two[0], last_two[1])]
}
