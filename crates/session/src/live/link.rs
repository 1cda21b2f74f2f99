//! One running child. Dropping the link ends it.
//!
//! The child keeps its own time, so the lab waits for as long as it lives. A slow start, such as
//! under a virus scan, is never held against the student's code.

use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use crate::{Card, Doing};

use crate::live::Program;
use crate::live::listener::{Heard, Shared, listen};
use crate::live::prints::Prints;
use crate::live::protocol::{self, Ask, Reply};
use crate::live::trouble::Trouble;

/// How often a thread that has nothing else to do looks at a child.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A dead child's output is read to its end, unless a program that it started keeps that open.
const LOOKS_FOR_THE_END: u32 = 100;

pub(crate) struct Link {
    child: Child,
    asks: Sender<Ask>,
    /// A Bevy resource must be `Sync`.
    replies: Mutex<Receiver<Reply>>,
    heard: Shared<Heard>,
    looks_since_death: u32,
    /// Its file must outlive the child.
    _program: Program,
}

/// The games that a program has. It waits for the answer.
pub fn cards_of(program: &Program) -> Result<Vec<Card>, Trouble> {
    let mut link = Link::start(program, Ask::Cards, Shared::default())?;
    loop {
        if let Some(Reply::Cards(cards)) = link.hear(POLL_INTERVAL)? {
            return Ok(cards);
        }
    }
}

impl Link {
    pub(crate) fn start(
        program: &Program,
        first: Ask,
        prints: Shared<Prints>,
    ) -> Result<Self, Trouble> {
        let (mut child, output) = spawn(program).map_err(|it| Trouble::refused(&it.to_string()))?;
        let (asks, to_send) = mpsc::channel();
        let mut input = child.stdin.take().expect("it was asked for");
        // A pipe that is full would stall the window.
        thread::spawn(move || {
            to_send.iter().try_for_each(|ask| protocol::write(&mut input, &[], &ask))
        });

        let (sender, replies) = mpsc::channel();
        let (heard, replies) = (Shared::default(), Mutex::new(replies));
        let hearing = heard.clone();
        prints.get().begin(Doing::Starting);
        thread::spawn(move || listen(output, &hearing, &prints, &sender));

        let link =
            Self { child, asks, replies, heard, looks_since_death: 0, _program: program.clone() };
        link.ask(first);
        Ok(link)
    }

    pub(crate) fn ask(&self, ask: Ask) {
        // If the child has gone, `hear` says why.
        let _ = self.asks.send(ask);
    }

    /// The next reply, if it comes in time. Call it only while one is due.
    pub(crate) fn hear(&mut self, patience: Duration) -> Result<Option<Reply>, Trouble> {
        let is_closed = match self.replies.get_mut().expect("never locked").recv_timeout(patience) {
            Ok(reply) => return Ok(Some(reply)),
            Err(why) => why == RecvTimeoutError::Disconnected,
        };
        let heard = self.heard.get();
        if is_closed && heard.is_garbled {
            return Err(Trouble::garbled(heard.doing));
        }
        match self.child.try_wait() {
            Ok(Some(status)) if is_closed || self.looks_since_death >= LOOKS_FOR_THE_END => {
                let last_words = String::from_utf8_lossy(&heard.last_words);
                return Err(Trouble::death(heard.doing, status, &last_words));
            }
            Ok(Some(_)) => self.looks_since_death += 1,
            // A program's output closes a moment before the system has its status.
            _ if is_closed => thread::sleep(patience.min(Duration::from_millis(1))),
            _ => {}
        }
        Ok(None)
    }
}

fn spawn(program: &Program) -> io::Result<(Child, io::PipeReader)> {
    let (reader, writer) = io::pipe()?;
    let mut command = program.command();
    let child = command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    Ok((child, reader))
}

impl Drop for Link {
    fn drop(&mut self) {
        // A failure means that it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
