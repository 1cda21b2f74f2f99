//! A game that is open. A [`Session`] takes [`Order`]s and gives [`Frame`]s, and both are plain
//! data. It has no window and no clock: whoever holds it sends the ticks.
//!
//! ```
//! use lesson_kit::Replay;
//! use lesson_kit::view::Keycap;
//! use session::{Look, Order, Place, Session};
//! use state_core::Direction;
//! use state_core::paddle::Paddle;
//!
//! let mut session = Session::new(Replay::new(Paddle::default()), Place::Start);
//! let score = |session: &Session| session.frame(&Look::default()).pictures[0].status.score.clone();
//!
//! session.obey(Order::Press(Keycap::Arrow(Direction::Left)));
//! assert_eq!(score(&session), "Column 4"); // a key only wishes
//! session.obey(Order::Tick);
//! assert_eq!(score(&session), "Column 3");
//! session.obey(Order::StepBack);
//! assert_eq!(score(&session), "Column 4");
//! ```
//!
//! Items marked `#[doc(hidden)]` serve only the lab, and may change.

#[doc(hidden)]
mod action;
mod activity;
mod bindings;
#[doc(hidden)]
pub mod captions;
#[doc(hidden)]
mod card;
#[doc(hidden)]
mod catalog;
mod deadline;
mod driver;
#[doc(hidden)]
pub mod effects;
mod frame;
mod handover;
mod history;
#[doc(hidden)]
mod input_map;
#[doc(hidden)]
mod lane;
#[doc(hidden)]
pub mod live;
mod mouse;
mod node;
#[doc(hidden)]
mod opening;
mod order;
mod outline;
mod picture;
mod place;
#[doc(hidden)]
mod playable;
#[doc(hidden)]
mod recorder;
mod report;
mod saved;
mod session;
#[doc(hidden)]
mod shelf;
mod trail;

pub use frame::{Frame, Look, Picture, Report, WishList};
pub use node::Node;
pub use order::{Event, Order, Run};
pub use place::Place;
pub use saved::SavedGame;
pub use session::Session;
#[doc(hidden)]
pub use {
    action::Action,
    card::Card,
    catalog::{Catalog, Prepared, choose},
    frame::PadKey,
    input_map::InputMap,
    lane::{Lane, Stroke},
    opening::{Opening, Setup},
    playable::Playable,
    recorder::Recorder,
    shelf::{Shelf, ShelfRow},
};
pub(crate) use {
    activity::Activity,
    handover::{Handover, Position},
    history::{History, HistoryTail},
};
