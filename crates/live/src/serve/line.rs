//! The child's end of its pipes, and the two things that end it: the lab going, and its own size.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Thread};
use std::{io, process};

use lesson_kit::exercise::{WEIGH_EVERY, megabytes_in_use};
use session::Doing;

use crate::protocol::{self, Ask, MARK, MOST_MEGABYTES, Reply, Said, TOO_LARGE};

static IS_WORKING: AtomicBool = AtomicBool::new(false);

#[expect(
    clippy::disallowed_methods,
    reason = "a student's loop may never return, and the lab has the history"
)]
fn end(code: i32) -> ! {
    process::exit(code)
}

fn keep_weighing() {
    loop {
        thread::sleep(WEIGH_EVERY);
        if megabytes_in_use() > MOST_MEGABYTES {
            end(TOO_LARGE);
        }
        if !IS_WORKING.load(Ordering::SeqCst) {
            thread::park();
        }
    }
}

pub(super) struct Asks {
    asks: Receiver<Ask>,
    weigher: Thread,
}

impl Asks {
    pub(super) fn listen() -> Self {
        let (sender, asks) = mpsc::channel();
        // On a thread of its own, so that it sees the lab go even during an endless loop.
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while protocol::read(&mut input).is_ok_and(|ask| sender.send(ask).is_ok()) {}
            end(0)
        });
        Self { asks, weigher: thread::spawn(keep_weighing).thread().clone() }
    }

    pub(super) fn waiting(&self) -> Option<Ask> {
        self.asks.try_recv().ok()
    }

    pub(super) fn wait(&self) -> Ask {
        IS_WORKING.store(false, Ordering::SeqCst);
        let ask = self.asks.recv().unwrap_or_else(|_| end(0));
        IS_WORKING.store(true, Ordering::SeqCst);
        self.weigher.unpark();
        ask
    }
}

fn say(said: &Said) {
    if protocol::write(&mut io::stdout().lock(), &[MARK], said).is_err() {
        end(0);
    }
}

pub(super) fn announce(doing: Doing) {
    say(&Said::Doing(doing));
}

pub(super) fn reply(reply: Reply) {
    say(&Said::Reply(reply));
}
