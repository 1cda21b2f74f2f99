//! What comes out of a session. It is plain data, so whatever shows it is written once, for every
//! game, and cannot reach a state.

use std::collections::BTreeMap;
use std::sync::Arc;

use lesson_kit::view::{Canvas, Keycap, Status};
use lesson_kit::wire::{Name, interned};
use lesson_kit::{CostTable, Finding, Outcome};
use serde::{Deserialize, Serialize};

use crate::{Lane, Node, Run, Setup};

/// What a frame should hold, beyond what it always does. Nothing else is computed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Look {
    /// How far the clock is from the last tick to the next, from 0 to 1, for a smooth view.
    pub progress: Option<f32>,
    /// What the next tick will do. A frozen game always shows that.
    pub decision: bool,
    /// [`Report::state`].
    pub state: bool,
    /// Branches of the state to open or fold, by their [paths](Node::path).
    pub branches: BTreeMap<String, bool>,
    /// [`Report::text_picture`].
    pub text_picture: bool,
    /// The best score of earlier sessions, for a view that shows one.
    pub best: u64,
    #[doc(hidden)]
    pub costs: bool,
    #[doc(hidden)]
    pub recording: bool,
    /// How many ticks [`Report::lane`] spans.
    #[doc(hidden)]
    pub lane: u32,
    /// While the clock is frozen, the pictures show the next ticks of history too.
    #[doc(hidden)]
    pub trail: bool,
}

/// One moment of a session.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// The game's. If it plays by a mistake or a student's rules, the correct game's comes second.
    pub pictures: Vec<Picture>,
    /// What the panels say.
    pub report: Report,
}

/// One board.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// What the view drew.
    pub canvas: Canvas,
    /// The words around it.
    pub status: Status,
    /// What the next tick will do, if the frame shows that.
    pub next_tick: String,
    /// For a text picture: what each step of the trail adds, with how strongly to show it.
    #[doc(hidden)]
    pub text_trail: Vec<(String, f32)>,
}

/// What the panels say.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How many ticks have passed.
    pub tick: u32,
    /// The last tick of history.
    pub end: u32,
    /// Whether the clock runs.
    pub run: Run,
    /// One for each picture.
    pub wishes: Vec<WishList>,
    /// The name of each law, and what it says.
    #[serde(deserialize_with = "interned")]
    pub laws: Vec<(Name, Name)>,
    /// What is wrong now. A difference from the correct game is given as it was when it began.
    pub findings: Vec<Finding>,
    /// The state's fields.
    pub state: Vec<Node>,
    /// The game's own picture in text.
    pub text_picture: String,
    /// Keys of the keyboard, and what they do.
    pub key_help: Vec<(String, String)>,
    #[doc(hidden)]
    pub is_jumping: bool,
    #[doc(hidden)]
    pub about: String,
    #[doc(hidden)]
    #[serde(deserialize_with = "interned")]
    pub mistake: Option<Name>,
    /// The part of `key_help` that the view has given labels.
    #[doc(hidden)]
    pub labelled_keys: Vec<(String, String)>,
    /// A key for each thing that the game listens to.
    #[doc(hidden)]
    pub keys: Vec<PadKey>,
    /// The keys that the game takes from every [`Action`](crate::Action).
    #[doc(hidden)]
    pub bound: Vec<Keycap>,
    /// What to store the best score under, if the game has one.
    #[doc(hidden)]
    pub best_score_name: Option<String>,
    /// Whether [`Order::Hover`](crate::Order::Hover) can mean anything.
    #[doc(hidden)]
    pub follows_the_mouse: bool,
    /// Whether a click or a finger can.
    #[doc(hidden)]
    pub has_pointer: bool,
    /// Whether Enter would press a cell.
    #[doc(hidden)]
    pub has_cursor: bool,
    #[doc(hidden)]
    #[serde(skip)]
    pub setup: Arc<Setup>,
    /// The ticks on which something went wrong.
    #[doc(hidden)]
    pub troubled_ticks: Vec<u32>,
    /// The first in all of history.
    #[doc(hidden)]
    pub panic: Option<Finding>,
    #[doc(hidden)]
    pub lane: Lane,
    #[doc(hidden)]
    pub costs: Vec<CostTable>,
    /// For each of `costs`: the size of the current game, and the work of each way on it.
    #[doc(hidden)]
    pub costs_now: Vec<(usize, Vec<u64>)>,
    /// All of history, as a file.
    #[doc(hidden)]
    pub recording: String,
}

/// A button of a touch screen.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PadKey {
    /// Its key of the keyboard, as a browser calls it and as a player does.
    pub code: String,
    pub name: String,
    /// The game's key, as a script spells it.
    pub word: String,
    pub label: Option<String>,
}

/// One game's wishes, by the words of their keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WishList {
    /// The first few that wait for a tick, and then how many more do.
    pub pending: Vec<String>,
    /// The first few keys that are down.
    pub held: Vec<String>,
    /// The newest first: a key, and what became of it.
    pub recent: Vec<(String, Outcome)>,
}
