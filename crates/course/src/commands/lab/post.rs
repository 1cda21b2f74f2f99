//! The two pipes between `course` and the lab.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Mutex, PoisonError};

use lesson_kit::bulletin::{Bulletin, ERRAND_MARK, Errand};

/// The lab quits when this closes, so it never outlives `course`.
pub(super) struct Post(Mutex<ChildStdin>);

impl Post {
    pub(super) fn new(input: ChildStdin) -> Self {
        Self(Mutex::new(input))
    }

    pub(super) fn send(&self, bulletin: &Bulletin) {
        let line = serde_json::to_string(bulletin).unwrap_or_default() + "\n";
        // A lab that has gone is noticed by the thread that waits for it.
        let _ = self.0.lock().unwrap_or_else(PoisonError::into_inner).write_all(line.as_bytes());
    }
}

/// Gives each errand to every teller, and the rest of what the lab prints to the terminal.
pub(super) fn relay(output: ChildStdout, tellers: [impl Fn(Errand); 2]) {
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        match line.strip_prefix(ERRAND_MARK).and_then(|it| serde_json::from_str::<Errand>(it).ok())
        {
            Some(errand) => tellers.iter().for_each(|tell| tell(errand.clone())),
            None => drop(writeln!(io::stdout(), "{line}")),
        }
    }
}
