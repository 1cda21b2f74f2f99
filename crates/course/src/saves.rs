//! Waits until a file is saved. `watch`, the lab and a project's lab all wait here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{fs, thread};

use checker::checkout::Checkout;
use checker::child;
use checker::exit::Error;
use lesson_kit::exercise::Exercise;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::WalkDir;

/// The system does not report every save: not on a network drive, nor in a folder that has been
/// replaced. So the files are also read this often.
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// Some editors empty a file and then fill it, and only the full file is worth checking.
const DEBOUNCE: Duration = Duration::from_millis(20);

/// Every file in this folder is followed, whatever its kind.
pub(crate) const ASSETS: &str = "assets";

/// Why a wait has ended.
pub(crate) enum SaveEvent<Message> {
    /// These files have a new text, or are new or gone. The paths start at the root.
    Saved(BTreeSet<PathBuf>),
    Message(Message),
}

pub(crate) struct Saves<Message> {
    root: PathBuf,
    paths: Vec<String>,
    /// The text of each file when the last wait ended.
    seen: BTreeMap<PathBuf, Vec<u8>>,
    /// `None` means that the system has reported a change.
    sender: Sender<Option<Message>>,
    receiver: Receiver<Option<Message>>,
    /// Whether a `None` is in the channel already, so that a burst of changes counts once.
    is_reported: Arc<AtomicBool>,
    watcher: Option<RecommendedWatcher>,
}

impl<Message: Send + 'static> Saves<Message> {
    /// Follows the Rust and TOML files in `paths`, which are files or folders in `root`.
    pub(crate) fn new(root: &Path, paths: Vec<String>, only_polls: bool) -> Self {
        let (sender, receiver) = mpsc::channel();
        let mut saves = Self {
            root: root.to_owned(),
            paths,
            seen: BTreeMap::new(),
            sender,
            receiver,
            is_reported: Arc::default(),
            watcher: None,
        };
        saves.seen = saves.read_all();
        saves.watcher = if only_polls { None } else { saves.start_watcher().ok() };
        saves
    }

    /// Lets another thread end a wait with a message.
    pub(crate) fn sender(&self) -> impl Fn(Message) + Send + use<Message> {
        let sender = self.sender.clone();
        move |message| drop(sender.send(Some(message)))
    }

    /// Fails only when `course` is interrupted.
    pub(crate) fn wait(&mut self) -> Result<SaveEvent<Message>, Error> {
        loop {
            child::unless_interrupted()?;
            match self.receiver.recv_timeout(POLL_INTERVAL) {
                Ok(Some(message)) => return Ok(SaveEvent::Message(message)),
                Err(_) if self.read_all() == self.seen => continue,
                Ok(None) | Err(_) => thread::sleep(DEBOUNCE),
            }
            self.is_reported.store(false, Ordering::SeqCst);
            let now = self.read_all();
            let files = self.seen.keys().chain(now.keys());
            let changed = files.filter(|&file| self.seen.get(file) != now.get(file));
            let changed: BTreeSet<PathBuf> = changed.cloned().collect();
            self.seen = now;
            if !changed.is_empty() {
                return Ok(SaveEvent::Saved(changed));
            }
        }
    }

    /// Whether the file was saved again since the last wait, so that work on it is out of date.
    pub(crate) fn is_saved_again(&mut self, file: &str) -> bool {
        let text = fs::read(self.root.join(file)).ok();
        let is_saved_again = self.seen.get(Path::new(file)) != text.as_ref();
        if is_saved_again {
            // The next wait must report the file, even if its old text comes back.
            self.seen.entry(file.into()).or_default().push(0);
        }
        is_saved_again
    }

    fn read_all(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        // Not an editor's swap files and backups.
        let is_source = |file: &Path| file.extension().is_some_and(|it| it == "rs" || it == "toml");
        let read = |entry: walkdir::DirEntry| {
            let (file, name) = (entry.path(), entry.path().strip_prefix(&self.root).ok()?);
            let content = if name.starts_with(ASSETS) {
                // These are too large to read at each poll.
                let about = file.metadata().ok().filter(|it| it.is_file())?;
                format!("{:?}", (about.len(), about.modified().ok())).into_bytes()
            } else {
                fs::read(is_source(file).then_some(file)?).ok()?
            };
            Some((name.to_owned(), content))
        };
        let entries = self.paths.iter().flat_map(|path| WalkDir::new(self.root.join(path)));
        entries.flatten().filter_map(read).collect()
    }

    /// Asks the system to report saves, which is quicker than polling.
    fn start_watcher(&self) -> notify::Result<RecommendedWatcher> {
        let (sender, is_reported) = (self.sender.clone(), self.is_reported.clone());
        let on_event = move |event: notify::Result<notify::Event>| {
            // Reading a file is an event too, and would wake the reader for ever.
            let is_read = event.is_ok_and(|event| event.kind.is_access());
            if !is_read && !is_reported.swap(true, Ordering::SeqCst) {
                let _ = sender.send(None);
            }
        };
        let mut watcher = notify::recommended_watcher(on_event)?;
        // It watches the top folders, since editors replace files and Git replaces folders.
        for top in BTreeSet::from_iter(self.paths.iter().filter_map(|it| it.split('/').next())) {
            // Polling covers a folder that cannot be watched, or is not there yet.
            let _ = watcher.watch(&self.root.join(top), RecursiveMode::Recursive);
        }
        Ok(watcher)
    }
}

pub(crate) fn answer_files(checkout: &Checkout) -> Vec<String> {
    checkout.exercises().map(Exercise::file).collect()
}

/// The exercises whose answers are among these files, in course order.
pub(crate) fn exercises_in(
    checkout: &Checkout,
    files: &BTreeSet<PathBuf>,
) -> Vec<&'static Exercise> {
    checkout.exercises().filter(|it| files.contains(Path::new(&it.file()))).collect()
}
