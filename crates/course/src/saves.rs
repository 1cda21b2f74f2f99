//! Waits for the student to save.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use checker::checkout::Checkout;
use checker::child;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

/// The system does not announce every save: not on a network drive, nor in a folder that has been
/// replaced. So the files are also looked at this often.
const POLL_EVERY: Duration = Duration::from_millis(200);
/// Some editors empty a file and then fill it, and only the end of that is worth checking.
const SETTLE: Duration = Duration::from_millis(20);

/// Why a wait has ended.
pub(crate) enum Wake<Message> {
    /// These answers have changed. With none, some other file may have.
    Saved(Vec<&'static Exercise>),
    Told(Message),
}

pub(crate) struct Saves<Message> {
    /// `None` stands for the system's word that a file has changed.
    sender: Sender<Option<Message>>,
    events: Receiver<Option<Message>>,
    /// Whether that word is waiting already, so that a burst of changes counts once.
    is_announced: Arc<AtomicBool>,
    seen: Vec<Option<String>>,
    watcher: Option<RecommendedWatcher>,
}

impl<Message: Send + 'static> Saves<Message> {
    /// If it `polls`, it does not ask the system to announce saves.
    pub(crate) fn from_now(checkout: &Checkout, polls: bool) -> Self {
        let ((sender, events), is_announced) = (mpsc::channel(), Arc::default());
        let mut saves =
            Self { sender, events, is_announced, seen: answers(checkout), watcher: None };
        saves.watcher = if polls { None } else { saves.watch_files(checkout).ok() };
        saves
    }

    /// Lets another thread end a wait.
    pub(crate) fn teller(&self) -> impl Fn(Message) + Send + use<Message> {
        let sender = self.sender.clone();
        move |message| drop(sender.send(Some(message)))
    }

    pub(crate) fn wait(&mut self, checkout: &Checkout) -> Result<Wake<Message>, Error> {
        loop {
            child::unless_interrupted()?;
            match self.events.recv_timeout(POLL_EVERY) {
                Ok(Some(message)) => return Ok(Wake::Told(message)),
                Err(_) if answers(checkout) == self.seen => {}
                Ok(None) | Err(_) => break,
            }
        }
        thread::sleep(SETTLE);
        self.is_announced.store(false, Ordering::SeqCst);
        let before = std::mem::replace(&mut self.seen, answers(checkout));
        let pairs = checkout.exercises().zip(before.iter().zip(&self.seen));
        Ok(Wake::Saved(pairs.filter(|(_, (old, new))| old != new).map(|(it, _)| it).collect()))
    }

    /// Whether a later save is waiting, which makes the work on the last one out of date.
    pub(crate) fn is_behind(&mut self, checkout: &Checkout, exercise: &Exercise) -> bool {
        let mut all = checkout.exercises().zip(&mut self.seen);
        let Some((_, seen)) = all.find(|(it, _)| it.id == exercise.id) else { return false };
        let is_behind = *seen != checkout.read(&exercise.file()).ok();
        if is_behind {
            // So that the next wait ends, even if the old text comes back.
            seen.get_or_insert_default().push('\0');
        }
        is_behind
    }

    /// Has the system announce saves, which is quicker than looking for them.
    fn watch_files(&self, checkout: &Checkout) -> notify::Result<RecommendedWatcher> {
        let (sender, is_announced) = (self.sender.clone(), self.is_announced.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            // Reading a file is an event too, and would wake the reader for ever.
            let is_read = event.is_ok_and(|event| event.kind.is_access());
            if !is_read && !is_announced.swap(true, Ordering::SeqCst) {
                let _ = sender.send(None);
            }
        };
        let mut watcher = notify::recommended_watcher(on_event)?;
        // From above, since editors replace files and Git replaces folders.
        watcher.watch(&checkout.path("crates"), RecursiveMode::Recursive)?;
        Ok(watcher)
    }
}

fn answers(checkout: &Checkout) -> Vec<Option<String>> {
    checkout.exercises().map(|exercise| checkout.read(&exercise.file()).ok()).collect()
}
