use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// A pipe stays open for as long as anything that the program started lives on.
const WAIT_FOR_THE_END: Duration = Duration::from_secs(1);

/// The end of what another program prints. It may print without end, so the rest is discarded.
pub struct Tail {
    kept: Ends,
    closed: Receiver<()>,
}

#[derive(Clone)]
struct Ends {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    most: usize,
    echoes: bool,
}

impl Tail {
    /// Starts to read `pipe`, and keeps its last `most` bytes. If it `echoes`, it prints them all.
    pub fn of(mut pipe: impl Read + Send + 'static, most: usize, echoes: bool) -> Self {
        let (kept, (open, closed)) =
            (Ends { bytes: Arc::default(), most, echoes }, mpsc::channel());
        let mut filling = kept.clone();
        thread::spawn(move || {
            let _open = open;
            io::copy(&mut pipe, &mut filling)
        });
        Self { kept, closed }
    }

    /// What was kept. Ask for it when the program has ended.
    pub fn text(self) -> String {
        let _ = self.closed.recv_timeout(WAIT_FOR_THE_END);
        String::from_utf8_lossy(self.kept.bytes().make_contiguous()).into_owned()
    }
}

impl Ends {
    fn bytes(&self) -> MutexGuard<'_, VecDeque<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Ends {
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
