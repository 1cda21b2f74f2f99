//! The child's end of its pipes. It ends when the lab goes.

use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::watchdog::{end, untimed};
use crate::Activity;
use crate::live::protocol::{self, FromChild, MARK, Reply, ToChild};

pub(super) struct ParentPipe(Receiver<ToChild>);

impl ParentPipe {
    pub(super) fn listen() -> Self {
        let (sender, asks) = mpsc::channel();
        // On a thread of its own, so that it sees the lab go even during an endless loop.
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while protocol::read(&mut input).is_ok_and(|ask| sender.send(ask).is_ok()) {}
            end(0)
        });
        Self(asks)
    }

    pub(super) fn waiting(&self) -> Option<ToChild> {
        self.0.try_recv().ok()
    }

    pub(super) fn wait(&self) -> ToChild {
        untimed(|| self.0.recv()).unwrap_or_else(|_| end(0))
    }
}

fn say(said: &FromChild) {
    // The wait for this lock is timed, since the student's code may hold it.
    let mut output = io::stdout().lock();
    if untimed(|| protocol::write(&mut output, &[MARK], said)).is_err() {
        end(0);
    }
}

pub(super) fn announce(activity: Activity) {
    say(&FromChild::Activity(activity));
}

pub(super) fn reply(reply: Reply) {
    say(&FromChild::Reply(reply));
}
