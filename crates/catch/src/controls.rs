//! Three forms of the player's input: keys, what they ask for, and what a tick does about it.

/// What a player can press: two directions, which last while held, and three commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// Towards x = 0.
    Left,
    /// Away from x = 0.
    Right,
    /// Stop, or continue.
    Pause,
    /// Begin again.
    Restart,
    /// Leave.
    Quit,
}

/// All that is asked of one tick. It has no order and no duplicates, so neither can matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// -1 for left, 1 for right, and 0 for both or neither.
    pub axis: i32,
    /// Whether `pause` was pressed since the last tick.
    pub pause: bool,
    /// Whether `restart` was.
    pub restart: bool,
    /// Whether `quit` was.
    pub quit: bool,
}

/// The one thing that a tick does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// End the game permanently.
    Quit,
    /// Begin a new game.
    Restart,
    /// Go from playing to paused.
    Pause,
    /// Go from paused to playing.
    Resume,
    /// Move the paddle and the ball.
    Advance,
    /// Nothing.
    Rest,
}
