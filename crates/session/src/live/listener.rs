//! Reads a child's output, and sorts it into replies, prints and what the child is doing.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Activity;
use crate::live::prints::Prints;
use crate::live::protocol::{self, FromChild, MARK, Reply};

const LARGEST_CHUNK: u64 = 1 << 16;
const KEPT_OUTPUT_BYTES: usize = 1 << 14;

/// What a listener's thread writes and the lab reads.
#[derive(Default)]
pub(crate) struct Shared<T>(Arc<Mutex<T>>);

#[derive(Default)]
pub(crate) struct OutputState {
    pub(crate) activity: Activity,
    /// The end of what it has printed since its last message.
    pub(crate) last_output: Vec<u8>,
    /// It has sent something that is no message. It may then end, since nobody listens any more.
    pub(crate) is_garbled: bool,
}

impl<T> Shared<T> {
    pub(crate) fn get(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Goes on until the output ends, or makes no sense, or nobody wants the replies.
pub(crate) fn listen(
    output: impl Read,
    heard: &Shared<OutputState>,
    prints: &Shared<Prints>,
    replies: &Sender<Reply>,
) -> io::Result<()> {
    let (mut output, mut chunk) = (BufReader::new(output), Vec::new());
    while output.by_ref().take(LARGEST_CHUNK).read_until(MARK, &mut chunk)? > 0 {
        let is_message_next = chunk.pop_if(|last| *last == MARK).is_some();
        prints.get().add(&chunk);
        heard.get().keep_last_output(&mut chunk);
        if !is_message_next {
            continue;
        }
        let said = protocol::read(&mut output).inspect_err(|error| {
            heard.get().is_garbled = error.kind() != io::ErrorKind::UnexpectedEof;
        })?;
        heard.get().note(&said);
        match said {
            FromChild::Activity(activity) => prints.get().begin(activity),
            FromChild::Reply(reply) => {
                prints.get().end_line_if_begun();
                replies.send(reply).map_err(|_| io::ErrorKind::BrokenPipe)?;
            }
        }
    }
    prints.get().end_line_if_begun();
    Ok(())
}

impl OutputState {
    fn keep_last_output(&mut self, more: &mut Vec<u8>) {
        self.last_output.append(more);
        self.last_output.drain(..self.last_output.len().saturating_sub(KEPT_OUTPUT_BYTES));
    }

    fn note(&mut self, said: &FromChild) {
        self.last_output.clear();
        if let FromChild::Activity(activity) = said {
            self.activity = *activity;
        }
    }
}
