//! Where best scores are stored: in the user's own data folder, or by the browser.

#[cfg(target_family = "wasm")]
pub(crate) fn load(name: &str) -> u64 {
    super::page::best_score(name) as u64
}

#[cfg(target_family = "wasm")]
pub(crate) fn store(name: &str, score: u64) {
    super::page::keep_best_score(name, score as f64);
}

#[cfg(not(target_family = "wasm"))]
pub(crate) use on_disk::{load, store};

#[cfg(not(target_family = "wasm"))]
mod on_disk {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::PathBuf;

    use lesson_kit::Overwrite;

    pub(crate) fn load(name: &str) -> u64 {
        all().unwrap_or_default().remove(name).unwrap_or(0)
    }

    /// Another window may have stored a higher one.
    pub(crate) fn store(name: &str, score: u64) {
        let (Some(folder), mut scores) = (folder(), all().unwrap_or_default()) else { return };
        scores.entry(name.to_owned()).and_modify(|old| *old = score.max(*old)).or_insert(score);
        let text = format!("{:#}\n", serde_json::json!(scores));
        let saved = fs::create_dir_all(&folder)
            .and_then(|()| lesson_kit::save(&folder.join(FILE), &text, Overwrite::Yes));
        if let Err(error) = saved {
            eprintln!("The best score cannot be saved in {}: {error}", folder.display());
        }
    }

    const FILE: &str = "best-scores.json";

    fn folder() -> Option<PathBuf> {
        Some(dirs::data_local_dir()?.join("state-over-time"))
    }

    fn all() -> Option<BTreeMap<String, u64>> {
        serde_json::from_slice(&fs::read(folder()?.join(FILE)).ok()?).ok()
    }
}
