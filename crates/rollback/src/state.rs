use serde::Serialize;

use crate::{AnyPeer, Config, Court, Message, Push, Setting};

/// Two machines and the network between them. Every pair is the left player's, and then the right one's.
#[derive(Clone, Debug, Serialize)]
pub struct State {
    /// What the left player sees.
    pub left: Court,
    /// What the right player sees.
    pub right: Court,
    /// The game that the same pushes give with no network. Neither machine can know it.
    pub truth: Court,
    /// The controls, as they are now.
    pub settings: Config,
    /// How many ticks this game has had.
    pub ticks: u32,
    #[serde(skip)]
    pub(crate) peers: [Box<dyn AnyPeer>; 2],
    #[serde(skip)]
    pub(crate) in_flight: Vec<Packet>,
    /// Each player's latest push, and how many ticks had passed when it first came.
    #[serde(skip)]
    pub(crate) steady: [(Push, u32); 2],
    /// For each player, the number of ticks whose pushes have reached the other.
    #[serde(skip)]
    pub(crate) arrived: [u32; 2],
    /// Whether the pointer is down on a slider.
    #[serde(skip)]
    pub(crate) is_dragging: bool,
}

/// A peer's insides do not count, so any two correct ones give equal states.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        let seen = |it: &Self| (it.left, it.right, it.truth, it.settings, it.ticks);
        seen(self) == seen(other)
    }
}

/// A message on its way.
#[derive(Clone, Debug)]
pub(crate) struct Packet {
    pub(crate) from: usize,
    pub(crate) sent_at: u32,
    pub(crate) due_at: u32,
    pub(crate) message: Message,
}

/// Two players on one keyboard, and the pointer on the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// The left paddle goes up.
    LeftUp,
    /// The left paddle goes down.
    LeftDown,
    /// The right paddle goes up.
    RightUp,
    /// The right paddle goes down.
    RightDown,
    /// The pointer goes down on a control.
    Set(Setting),
    /// It moves over a slider.
    Over(Setting),
    /// It comes up.
    Lift,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// What each player does.
    pub pushes: [Push; 2],
    /// How long each machine's message will take, unless it is lost.
    pub delays: [Option<u32>; 2],
    /// The controls.
    pub settings: Config,
    pub(crate) is_dragging: bool,
}
