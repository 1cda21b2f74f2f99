//! When each crate of a handout was handed out, in seconds since 1970.

use std::time::SystemTime;

use crate::Files;

pub const FILE: &str = "handout-date.txt";

pub fn path(name: &str) -> String {
    format!("crates/{name}/{FILE}")
}

pub fn set(files: &mut Files, name: &str, date: SystemTime) {
    let seconds = date.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    files.insert(path(name), format!("{seconds}\n").into());
}

/// `None` is before every date.
pub fn of(files: &Files, name: &str) -> Option<u64> {
    str::from_utf8(files.get(&path(name))?).ok()?.trim().parse().ok()
}
