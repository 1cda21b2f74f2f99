use serde::Serialize;

use crate::Chart;

/// The download at one moment. Only a tick changes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    /// What it is doing.
    pub phase: Phase,
    /// The timer: the ticks until a time-out, or until the next try. Otherwise it is 0.
    pub ticks_left: u32,
    /// How many pieces have arrived.
    pub received: u32,
    /// The number of the latest try. No number is used twice.
    pub tries: u32,
    /// How many tries in a row have timed out.
    pub time_outs: u32,
    /// How many pieces came on each of the last ticks.
    pub chart: Chart,
}

/// What a download is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// It has not been started.
    Idle,
    /// A try is under way.
    Receiving,
    /// A try has timed out, and the next has not begun.
    Waiting,
    /// All pieces have arrived.
    Done,
    /// Too many tries have timed out.
    Failed,
    /// The user has stopped it.
    Cancelled,
}

impl Phase {
    /// Whether a timer runs.
    pub fn is_active(self) -> bool {
        matches!(self, Self::Receiving | Self::Waiting)
    }
}

/// All that can happen to a download, apart from time. The network is one more player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// The user asks for the file.
    Start,
    /// The user stops the download.
    Cancel,
    /// One piece arrives, in reply to the try with this number.
    Piece(u32),
}

/// The keys since the last tick that mean something, summed up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// Whether to start.
    pub start: bool,
    /// Whether to cancel.
    pub cancel: bool,
    /// How many pieces count.
    pub pieces: u32,
}

/// What the download wants sent. It sends nothing itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The number of the try, which each reply must carry.
    pub number: u32,
    /// How many pieces to leave out, since they are here already.
    pub from: u32,
}

/// What a tick is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Nothing: no download is active.
    Rest,
    /// Only lower the timer.
    CountDown,
    /// Begin a try.
    Send(Request),
    /// Keep pieces.
    Receive {
        /// How many.
        pieces: u32,
        /// The timer's new value.
        ticks_left: u32,
    },
    /// End this try, and wait for so many ticks.
    BackOff(u32),
    /// End this try, and make no other.
    GiveUp,
    /// Stop, because the user has asked for that.
    Cancel,
}
