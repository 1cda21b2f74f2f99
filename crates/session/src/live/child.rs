//! One running child. Dropping the link ends it.
//!
//! The child keeps its own time, so the lab waits for as long as it lives. A slow start, such as
//! under a virus scan, is never held against the student's code.

use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use crate::live::Program;
use crate::live::failure::ChildFailure;
use crate::live::listener::{OutputState, Shared, listen};
use crate::live::prints::Prints;
use crate::live::protocol::{self, Reply, ToChild};
use crate::{Activity, Card};

/// How often a thread that has nothing else to do looks at a child.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// A dead child's output is read to its end, unless a program that it started keeps that open.
const MOST_POLLS_AFTER_EXIT: u32 = 100;

pub(crate) struct ChildProcess {
    child: Child,
    asks: Sender<ToChild>,
    /// A Bevy resource must be `Sync`.
    replies: Mutex<Receiver<Reply>>,
    heard: Shared<OutputState>,
    polls_since_exit: u32,
    /// Its file must outlive the child.
    _program: Program,
}

/// The games that a program has. It waits for the answer.
pub fn cards_of(program: &Program) -> Result<Vec<Card>, ChildFailure> {
    let mut process = ChildProcess::start(program, ToChild::Cards, Shared::default())?;
    loop {
        if let Some(Reply::Cards(cards)) = process.receive(POLL_INTERVAL)? {
            return Ok(cards);
        }
    }
}

impl ChildProcess {
    pub(crate) fn start(
        program: &Program,
        first: ToChild,
        prints: Shared<Prints>,
    ) -> Result<Self, ChildFailure> {
        let (mut child, output) =
            spawn(program).map_err(|it| ChildFailure::refused(&it.to_string()))?;
        let (asks, to_send) = mpsc::channel();
        let mut input = child.stdin.take().expect("it was asked for");
        // A pipe that is full would stall the window.
        thread::spawn(move || {
            to_send.iter().try_for_each(|ask| protocol::write(&mut input, &[], &ask))
        });

        let (sender, replies) = mpsc::channel();
        let (heard, replies) = (Shared::default(), Mutex::new(replies));
        let listener_state = heard.clone();
        prints.get().begin(Activity::Starting);
        thread::spawn(move || listen(output, &listener_state, &prints, &sender));

        let process =
            Self { child, asks, replies, heard, polls_since_exit: 0, _program: program.clone() };
        process.ask(first);
        Ok(process)
    }

    pub(crate) fn ask(&self, ask: ToChild) {
        // If the child has gone, `receive` says why.
        let _ = self.asks.send(ask);
    }

    /// The next reply, if it comes in time. Call it only while one is due.
    pub(crate) fn receive(&mut self, time_limit: Duration) -> Result<Option<Reply>, ChildFailure> {
        let is_closed = match self.replies.get_mut().expect("never locked").recv_timeout(time_limit)
        {
            Ok(reply) => return Ok(Some(reply)),
            Err(why) => why == RecvTimeoutError::Disconnected,
        };
        let heard = self.heard.get();
        if is_closed && heard.is_garbled {
            return Err(ChildFailure::garbled(heard.activity));
        }
        match self.child.try_wait() {
            Ok(Some(status)) if is_closed || self.polls_since_exit >= MOST_POLLS_AFTER_EXIT => {
                let last_output = String::from_utf8_lossy(&heard.last_output);
                return Err(ChildFailure::exited(heard.activity, status, &last_output));
            }
            Ok(Some(_)) => self.polls_since_exit += 1,
            // A program's output closes a moment before the system has its status.
            _ if is_closed => thread::sleep(time_limit.min(Duration::from_millis(1))),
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

impl Drop for ChildProcess {
    fn drop(&mut self) {
        // A failure means that it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
