//! What passes between the lab and its child.
//!
//! The child's messages share its output with whatever the student prints. That keeps the two in
//! order, so each print is known to belong to the tick that was announced before it.

use std::io::{self, Read, Write};
use std::time::Duration;

use lesson_kit::Digest;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{
    Activity, Card, Event, Frame, History, HistoryTail, Look, Opening, Order, Picture, Position,
    SavedGame,
};

/// Comes before each of the child's messages. No text in UTF-8 has this byte.
pub(crate) const MARK: u8 = 0xff;
/// The child watches itself, and ends with one of these codes when it is past a limit.
pub(crate) const TOO_LARGE: i32 = 86;
pub(crate) const WORKED_TOO_LONG: i32 = 87;
pub(crate) const WAITED_TOO_LONG: i32 = 88;
pub(crate) const MOST_MEGABYTES: usize = 600;
/// The processor time that one tick, key or picture may take.
pub(crate) const STEP_LIMIT: Duration = Duration::from_secs(5);
/// The child sends this many digests, and then waits to be asked for more.
pub(crate) const DIGESTS_AT_A_TIME: u32 = 1024;
const LARGEST_MESSAGE: u32 = 256 << 20;

/// Each gets one reply, except for the digests.
#[derive(Serialize, Deserialize)]
pub(crate) enum ToChild {
    Cards,
    Open(Opening),
    TakeOver(History, Position),
    Obey(Order),
    Frame(Look),
    Pictures(Look),
    Saved,
    /// Plays it from the start, with a reply for the start and for each tick.
    Digests(History),
    MoreDigests,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum FromChild {
    Activity(Activity),
    Reply(Reply),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Cards(Vec<Card>),
    Refused(String),
    Opened(Opened, SessionUpdate),
    Obeyed(SessionUpdate),
    /// It comes unasked, when a long jump ends.
    Landed(SessionUpdate),
    Frame(Box<Frame>),
    Pictures(Vec<Picture>),
    Saved(SavedGame),
    Digest(Digest),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Opened {
    pub(crate) period: Duration,
    /// What of the history that was taken over does not apply to this code. Each is a sentence.
    pub(crate) losses: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SessionUpdate {
    pub(crate) summary: Summary,
    pub(crate) events: Vec<Event>,
    pub(crate) history_tail: HistoryTail,
    /// With a new history. It is in JSON, since its tables can hold anything.
    pub(crate) setup: Option<String>,
}

/// All that the lab asks of a session in every frame.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) position: Position,
    pub(crate) revision: u64,
    pub(crate) is_jumping: bool,
    pub(crate) glides: bool,
}

/// Writes `prefix`, the message's length, its complement and the message, in one piece. With the
/// complement, stray bytes are not taken for a long message that is yet to come.
pub(crate) fn write(
    to: &mut impl Write,
    prefix: &[u8],
    message: &impl Serialize,
) -> io::Result<()> {
    let body = postcard::to_stdvec(message).map_err(io::Error::other)?;
    let length = body.len() as u32;
    to.write_all(&[prefix, &length.to_le_bytes(), &(!length).to_le_bytes(), &body].concat())?;
    to.flush()
}

pub(crate) fn read<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let (mut head, mut body) = ([[0; 4]; 2], Vec::new());
    from.read_exact(head.as_flattened_mut())?;
    let [length, complement] = head.map(u32::from_le_bytes);
    if complement != !length || length > LARGEST_MESSAGE {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut rest = from.take(length.into());
    rest.read_to_end(&mut body)?;
    if rest.limit() > 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    postcard::from_bytes(&body).map_err(io::Error::other)
}
