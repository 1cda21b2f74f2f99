//! The picture is drawn from the state. A [`View`] does that on a [`Canvas`], with no window.
//!
//! ```
//! use lesson_kit::view::{Canvas, Moment, Shape, View, centre, palette};
//! use state_core::paddle::Paddle;
//! use state_core::{Board, Cell};
//!
//! fn draw(moment: &Moment<Paddle>) -> Canvas {
//!     let mut canvas = Canvas::grid(Board::new(moment.game.config.width, 1));
//!     canvas.stamp(Shape::Disc, centre(Cell::new(moment.state.paddle, 0)), 0.8, palette::BLUE);
//!     canvas
//! }
//!
//! let view = View::new("Paddle", "A disc on a row.").drawn_by(draw);
//! ```

mod canvas;
mod colour;
mod dots;
mod keycap;
mod mark;
pub mod palette;
mod point;
mod pointer;
mod sound;
mod status;

use state_core::{Board, Cell, Game, Step};

use crate::panics;

pub use canvas::{Canvas, Label, MOST_SHAPES};
pub use colour::Colour;
pub use dots::Dots;
pub use keycap::Keycap;
pub use mark::{Mark, Shape};
pub use point::{Point, centre, point};
pub use pointer::Pointer;
pub use sound::Sound;
pub use status::{Halt, Status, hearts};

/// How a game looks and sounds, and which keys play it. It must survive any state, since mistakes and
/// students' rules make illegal ones.
#[derive(Clone)]
#[must_use]
#[non_exhaustive]
pub struct View<G: Game> {
    /// The game's name on the screen.
    pub title: &'static str,
    /// Its line in the menu.
    pub about: &'static str,
    #[doc(hidden)]
    pub draw: fn(&Moment<G>) -> Canvas,
    #[doc(hidden)]
    pub ghost: fn(&Moment<G>, &G::Decision, &mut Canvas),
    #[doc(hidden)]
    pub status: fn(&G, &G::State) -> Status,
    #[doc(hidden)]
    pub sounds: fn(&G, &Step<G>) -> Vec<Sound>,
    #[doc(hidden)]
    pub score: Option<fn(&G::State) -> u64>,
    #[doc(hidden)]
    pub starts_at_once: bool,
    #[doc(hidden)]
    pub labels: Vec<(G::Key, &'static str)>,
    #[doc(hidden)]
    pub is_smooth: bool,
    #[doc(hidden)]
    pub is_turn_based: bool,
    #[doc(hidden)]
    pub bindings: Option<Vec<(Keycap, G::Key)>>,
    #[doc(hidden)]
    pub cell_keys: Option<CellKeys<G>>,
    #[doc(hidden)]
    pub pointer: Option<KeyOfPointer<G::Key>>,
}

type KeyOfPointer<Key> = fn(Pointer) -> Option<Key>;

/// What a view draws from.
#[non_exhaustive]
pub struct Moment<'a, G: Game> {
    /// The game, with its config.
    pub game: &'a G,
    /// The state to draw.
    pub state: &'a G::State,
    /// The state one tick earlier, or the same state if that is not known.
    pub before: &'a G::State,
    /// For a [smooth](View::smooth) view: how far the clock is from the last tick to the next,
    /// from 0 to 1. It is 1 while the clock is stopped.
    pub progress: f32,
    /// For a view [with a best score](View::with_best_score): the highest so far, in any game.
    pub best: u64,
}

/// Lets a click, or the arrows and Enter, press the key that belongs to a cell.
#[derive(Clone)]
pub struct CellKeys<G: Game> {
    /// The cells that are keys.
    pub board: fn(&G) -> Board,
    /// The key of a cell.
    pub key: fn(Cell) -> G::Key,
    /// Whether dragging presses each cell on the way.
    pub drags: bool,
}

impl<G: Game> View<G> {
    /// A view that shows the game's text picture, and binds its keys by their names: directions
    /// to the arrows and WASD, a single letter to itself, and the others to digits and then
    /// to free letters.
    pub fn new(title: &'static str, about: &'static str) -> Self {
        Self {
            title,
            about,
            draw: |moment| Canvas::of_text(&moment.game.picture(moment.state)),
            ghost: |_, _, _| {},
            status: |_, _| Status::default(),
            sounds: |_, _| Vec::new(),
            score: None,
            starts_at_once: false,
            labels: Vec::new(),
            is_smooth: false,
            is_turn_based: false,
            bindings: None,
            cell_keys: None,
            pointer: None,
        }
    }

    /// Draws each state with this function.
    pub fn drawn_by(self, draw: fn(&Moment<G>) -> Canvas) -> Self {
        Self { draw, ..self }
    }

    /// While the clock is frozen, also draws what the next tick will do.
    pub fn with_ghost(self, ghost: fn(&Moment<G>, &G::Decision, &mut Canvas)) -> Self {
        Self { ghost, ..self }
    }

    /// Shows a score, and says when the game has ended.
    pub fn with_status(self, status: fn(&G, &G::State) -> Status) -> Self {
        Self { status, ..self }
    }

    /// Says what is heard on each tick. Ticks that are jumped over or stepped through are silent.
    pub fn with_sounds(self, sounds: fn(&G, &Step<G>) -> Vec<Sound>) -> Self {
        Self { sounds, ..self }
    }

    /// Keeps the highest score of any game, on the player's machine and outside the state. It is
    /// added to the status line if there is one, and is [`Moment::best`].
    pub fn with_best_score(self, score: fn(&G::State) -> u64) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Runs the clock of a new game without waiting for a key, as a title screen needs.
    pub fn starts_at_once(self) -> Self {
        Self { starts_at_once: true, ..self }
    }

    /// Tells the player what these keys do, below the picture and on a phone's buttons. Keys with
    /// the same label are listed together.
    pub fn with_labels(self, labels: impl IntoIterator<Item = (G::Key, &'static str)>) -> Self {
        Self { labels: labels.into_iter().collect(), ..self }
    }

    /// Binds exactly these keys of the keyboard. If the lab has a use for one, as it has for R and
    /// Space, the game's comes first. The lab and the checks refuse a key that is bound twice.
    pub fn with_bindings(self, bindings: impl IntoIterator<Item = (Keycap, G::Key)>) -> Self {
        Self { bindings: Some(bindings.into_iter().collect()), ..self }
    }

    /// Makes the cells into keys. Then no key is bound by its name.
    pub fn with_cell_keys(self, cell_keys: CellKeys<G>) -> Self {
        Self { cell_keys: Some(cell_keys), bindings: self.bindings.or(Some(Vec::new())), ..self }
    }

    /// Turns what the mouse or a finger does into keys, each of which is tapped. A key that holds
    /// the two numbers unchanged can be read back from a script with no more code.
    pub fn with_pointer(self, key: fn(Pointer) -> Option<G::Key>) -> Self {
        Self { pointer: Some(key), ..self }
    }

    /// Draws between ticks too, for a view that uses [`Moment::progress`].
    pub fn smooth(self) -> Self {
        Self { is_smooth: true, ..self }
    }

    /// Lets the clock rest between moves, for a game that does not change then.
    pub fn turn_based(self) -> Self {
        Self { is_turn_based: true, ..self }
    }

    /// The keys that the pointer makes at the places which the numbers in `word` could mean.
    pub(crate) fn keys_at_numbers_in(&self, word: &str) -> Vec<G::Key> {
        let mut keys = Vec::new();
        for (x, y) in pointer::places_in(word) {
            keys.extend(self.cell_keys.as_ref().map(|cells| (cells.key)(Cell::new(x, y))));
            keys.extend(self.keys_of_the_pointer_at(x, y));
        }
        keys
    }

    /// The size of the floor that the pointer moves on. With no pointer, nothing is drawn.
    #[doc(hidden)]
    pub fn pointer_floor(&self, game: &G, start: impl FnOnce() -> G::State) -> Point {
        let draw = || (self.draw)(&Moment::new(game, &start())).size();
        self.pointer.and_then(|_| panics::catch(draw).ok()).unwrap_or_default()
    }

    pub(crate) fn keys_of_the_pointer_at(&self, x: i32, y: i32) -> Vec<G::Key> {
        self.pointer.map_or_else(Vec::new, |key_of| Pointer::keys_at(x, y, key_of))
    }
}

impl<'a, G: Game> Moment<'a, G> {
    /// A state that is drawn with no motion.
    pub fn new(game: &'a G, state: &'a G::State) -> Self {
        Self { game, state, before: state, progress: 1.0, best: 0 }
    }
}
