//! One running child. Dropping the link ends it.

use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use session::{Card, Doing};

use crate::Program;
use crate::listener::{Heard, Shared, listen};
use crate::prints::Prints;
use crate::protocol::{self, Ask, Reply};
use crate::trouble::{LONGEST_SILENCE, Trouble};

/// How often a thread that has nothing else to do looks at a child.
pub(crate) const GLANCE: Duration = Duration::from_millis(50);
/// A longer gap between two looks counts as this long, so a laptop may sleep through a tick.
const LONGEST_GAP: Duration = Duration::from_millis(500);
const MOST_REPLIES_WAITING: usize = 1024;

pub(crate) struct Link {
    child: Child,
    asks: Sender<Ask>,
    /// A Bevy resource must be `Sync`.
    replies: Mutex<Receiver<Reply>>,
    heard: Shared<Heard>,
    silence: Silence,
    /// Its file must outlive the child.
    _program: Program,
}

struct Silence {
    length: Duration,
    since_beat: u64,
    last_look: Instant,
}

/// The games that a program has. It waits for the answer.
pub fn cards_of(program: &Program) -> Result<Vec<Card>, Trouble> {
    let mut link = Link::start(program, Ask::Cards, Shared::default())?;
    loop {
        if let Some(Reply::Cards(cards)) = link.hear(GLANCE)? {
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

        let (sender, replies) = mpsc::sync_channel(MOST_REPLIES_WAITING);
        let (heard, replies) = (Shared::default(), Mutex::new(replies));
        let hearing = heard.clone();
        prints.get().begin(Doing::Starting);
        thread::spawn(move || listen(output, &hearing, &prints, &sender));

        let silence = Silence { length: Duration::ZERO, since_beat: 0, last_look: Instant::now() };
        let link = Self { child, asks, replies, heard, silence, _program: program.clone() };
        link.ask(first);
        Ok(link)
    }

    pub(crate) fn ask(&self, ask: Ask) {
        // If the child has gone, `hear` says why.
        let _ = self.asks.send(ask);
    }

    /// The next reply, if it comes in time. Call it only while one is due.
    pub(crate) fn hear(&mut self, patience: Duration) -> Result<Option<Reply>, Trouble> {
        match self.replies.get_mut().expect("it is never locked").recv_timeout(patience) {
            Ok(reply) => {
                self.silence.length = Duration::ZERO;
                Ok(Some(reply))
            }
            Err(RecvTimeoutError::Timeout) if self.silence() < LONGEST_SILENCE => Ok(None),
            Err(RecvTimeoutError::Timeout) => Err(self.end(Trouble::endless)),
            Err(RecvTimeoutError::Disconnected) => Err(self.end(Trouble::garbled)),
        }
    }

    fn silence(&mut self) -> Duration {
        let (silence, beats) = (&mut self.silence, self.heard.get().beats);
        let gap = std::mem::replace(&mut silence.last_look, Instant::now()).elapsed();
        let has_spoken = std::mem::replace(&mut silence.since_beat, beats) != beats;
        silence.length =
            if has_spoken { Duration::ZERO } else { silence.length + gap.min(LONGEST_GAP) };
        silence.length
    }

    /// Ends the child, and says why it had to end.
    fn end(&mut self, if_alive: fn(Doing) -> Trouble) -> Trouble {
        // A program's output closes a moment before the system has its status.
        let waiting = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && waiting.elapsed() < GLANCE {
            thread::sleep(Duration::from_millis(1));
        }
        let status = self.child.try_wait().ok().flatten();
        let _ = self.child.kill();
        // Its last prints are still on their way.
        let _ = self.replies.get_mut().expect("it is never locked").recv_timeout(GLANCE);

        let heard = self.heard.get();
        let last_words = String::from_utf8_lossy(&heard.last_words);
        let status = status.filter(|_| !heard.is_garbled);
        status.map_or(if_alive(heard.doing), |it| Trouble::death(heard.doing, it, &last_words))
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
