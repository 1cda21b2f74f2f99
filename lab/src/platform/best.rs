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
    use std::path::{Path, PathBuf};
    use std::{fs, io};

    use lesson_kit::Overwrite;

    const FILE: &str = "best-scores.json";

    pub(crate) fn load(name: &str) -> u64 {
        folder().and_then(|folder| all(&folder).ok()?.remove(name)).unwrap_or(0)
    }

    pub(crate) fn store(name: &str, score: u64) {
        if let Some(folder) = folder()
            && let Err(error) = raise(&folder, name, score)
        {
            eprintln!("The best score cannot be saved in {}: {error}", folder.join(FILE).display());
        }
    }

    fn folder() -> Option<PathBuf> {
        Some(dirs::data_local_dir()?.join("state-over-time"))
    }

    /// Another window may have stored a higher one.
    fn raise(folder: &Path, name: &str, score: u64) -> io::Result<()> {
        let mut scores = all(folder)?;
        scores.entry(name.to_owned()).and_modify(|old| *old = score.max(*old)).or_insert(score);
        fs::create_dir_all(folder)?;
        let text = format!("{:#}\n", serde_json::json!(scores));
        lesson_kit::save(&folder.join(FILE), &text, Overwrite::Yes)
    }

    fn all(folder: &Path) -> io::Result<BTreeMap<String, u64>> {
        match fs::read(folder.join(FILE)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeMap::new()),
            read => Ok(serde_json::from_slice(&read?)?),
        }
    }

    #[test]
    fn no_stored_score_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let folder = &folder.path().join("new");
        for (name, score) in [("snake", 7), ("catch", 2), ("snake", 3)] {
            raise(folder, name, score).unwrap();
        }
        assert_eq!(all(folder).unwrap(), [("catch".into(), 2), ("snake".into(), 7)].into());

        let mistyped = r#"{ "snake": 7, }"#;
        fs::write(folder.join(FILE), mistyped).unwrap();
        assert!(raise(folder, "catch", 1).unwrap_err().to_string().contains("trailing comma"));
        assert_eq!(fs::read_to_string(folder.join(FILE)).unwrap(), mistyped);
    }
}
