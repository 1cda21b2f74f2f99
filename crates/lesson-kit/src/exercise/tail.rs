use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::POLL_INTERVAL;

/// A pipe stays open while any process that the program started is alive, so the wait for its end
/// is limited. It is counted in polls, so that the reading thread gets time on a busy machine.
const MOST_POLLS: u32 = 200;

/// The end of what another program prints. It may print without end, so the rest is discarded.
pub struct Tail {
    kept: LastBytes,
    closed: Receiver<()>,
}

#[derive(Clone)]
struct LastBytes {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    most: usize,
    echoes: bool,
}

impl Tail {
    /// Starts to read `pipe`, and keeps its last `most` bytes. If it `echoes`, it prints them all.
    pub fn of(mut pipe: impl Read + Send + 'static, most: usize, echoes: bool) -> Self {
        let (kept, (open, closed)) =
            (LastBytes { bytes: Arc::default(), most, echoes }, mpsc::channel());
        let mut filling = kept.clone();
        thread::spawn(move || {
            let _open = open;
            io::copy(&mut pipe, &mut filling)
        });
        Self { kept, closed }
    }

    /// What was kept. Ask for it when the program has ended.
    pub fn text(self) -> String {
        for _ in 0..MOST_POLLS {
            // It returns at once if the pipe has closed.
            let _ = self.closed.recv_timeout(POLL_INTERVAL);
        }
        String::from_utf8_lossy(self.kept.bytes().make_contiguous()).into_owned()
    }
}

impl LastBytes {
    fn bytes(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for LastBytes {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.echoes {
            // A reader that has left must not stop the program, which would change the verdict.
            let _ = io::stdout().write_all(more);
        }
        let mut bytes = self.bytes();
        bytes.extend(more);
        let surplus = bytes.len().saturating_sub(self.most);
        bytes.drain(..surplus);
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
