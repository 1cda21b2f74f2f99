//! Reads a child's output, and sorts it into replies, prints and what the child is doing.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Doing;

use crate::live::prints::Prints;
use crate::live::protocol::{self, MARK, Reply, Said};

const LARGEST_BITE: u64 = 1 << 16;
const LAST_WORDS: usize = 1 << 14;

/// What a listener's thread writes and the lab reads.
#[derive(Default)]
pub(crate) struct Shared<T>(Arc<Mutex<T>>);

#[derive(Default)]
pub(crate) struct Heard {
    pub(crate) doing: Doing,
    /// The end of what it has printed since its last message.
    pub(crate) last_words: Vec<u8>,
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
    heard: &Shared<Heard>,
    prints: &Shared<Prints>,
    replies: &Sender<Reply>,
) -> io::Result<()> {
    let (mut output, mut bite) = (BufReader::new(output), Vec::new());
    while output.by_ref().take(LARGEST_BITE).read_until(MARK, &mut bite)? > 0 {
        let is_message_next = bite.pop_if(|last| *last == MARK).is_some();
        prints.get().add(&bite);
        heard.get().keep_last_words(&mut bite);
        if !is_message_next {
            continue;
        }
        let said = protocol::read(&mut output).inspect_err(|error| {
            heard.get().is_garbled = error.kind() != io::ErrorKind::UnexpectedEof;
        })?;
        heard.get().note(&said);
        match said {
            Said::Doing(doing) => prints.get().begin(doing),
            Said::Reply(reply) => {
                prints.get().end_line_if_begun();
                replies.send(reply).map_err(|_| io::ErrorKind::BrokenPipe)?;
            }
        }
    }
    prints.get().end_line_if_begun();
    Ok(())
}

impl Heard {
    fn keep_last_words(&mut self, more: &mut Vec<u8>) {
        self.last_words.append(more);
        self.last_words.drain(..self.last_words.len().saturating_sub(LAST_WORDS));
    }

    fn note(&mut self, said: &Said) {
        self.last_words.clear();
        if let Said::Doing(doing) = said {
            self.doing = *doing;
        }
    }
}
