//! A student's checkout of a course that builds in a moment.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use parcel::Files;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_importer");
pub(crate) const ANSWERED: &str = "crates/game/exercises/a.rs";
pub(crate) const UNTOUCHED: &str = "crates/game/exercises/b.rs";

const MAIN_OF_COURSE: &str = r#"fn main() {
    while std::path::Path::new("../hold").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    println!("game/passed");
}"#;

pub(crate) fn manifest(name: &str) -> String {
    format!("[package]\nname = '{name}'\nedition = '2024'\n")
}

/// The second release changes each task, adds one, and renames a file.
pub(crate) fn course(release: u8) -> Files {
    let mut files = vec![
        ("Cargo.toml".to_owned(), "[workspace]\nresolver = '3'\nmembers = ['crates/*']\n[profile.course]\ninherits = 'dev'".to_owned()),
        (".gitignore".to_owned(), "target/\n.course/\nCargo.lock".to_owned()),
        ("README.md".to_owned(), format!("release {release}")),
        ("LICENSE".to_owned(), "the same in each".to_owned()),
        ("crates/course/src/main.rs".to_owned(), MAIN_OF_COURSE.to_owned()),
        (format!("crates/game/tests/of_release_{release}.rs"), String::new()),
    ];
    for name in ["course", "game", "pack", "updater"] {
        files.push((format!("crates/{name}/Cargo.toml"), manifest(name)));
        files.push((format!("crates/{name}/src/lib.rs"), String::new()));
    }
    for name in &["a", "b", "c"][..=release.into()] {
        files.push((
            format!("crates/pack/checks/game/{name}/starter.rs"),
            format!("task {release} of {name}\n"),
        ));
    }
    parcel::starters::unanswered(
        files.into_iter().map(|(path, text)| (path, text.into())).collect(),
    )
}

pub(crate) struct Rig {
    pub(crate) root: PathBuf,
    pub(crate) target: PathBuf,
    _folder: TempDir,
}

impl Rig {
    pub(crate) fn with(files: &Files) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (root, target) = (folder.path().join("my course"), folder.path().join("target"));
        fs::create_dir(&root).unwrap();
        parcel::write_all(files, &root).unwrap();
        Self { root, target, _folder: folder }
    }

    pub(crate) fn write(&self, file: &str, text: &str) {
        parcel::write_all(&[(file.to_owned(), text.into())].into(), &self.root).unwrap();
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    pub(crate) fn files(&self) -> Files {
        parcel::read_all(&self.root, |path| path != "Cargo.lock").unwrap()
    }

    /// Writes a zip file of a folder with these in it, and returns its path.
    pub(crate) fn zip(&self, files: &Files) -> String {
        let files = parcel::in_folder("top", files.clone());
        let path = self.root.with_file_name("download.zip");
        fs::write(&path, parcel::zip(&files).unwrap()).unwrap();
        path.to_str().unwrap().to_owned()
    }

    pub(crate) fn update_from(&self, files: &Files, code: i32) -> String {
        self.run(&["update", &self.zip(files)], code)
    }

    #[track_caller]
    pub(crate) fn run(&self, words: &[&str], code: i32) -> String {
        self.run_in(&self.root, PROGRAM, words, code)
    }

    #[track_caller]
    pub(crate) fn git(&self, line: &str) -> String {
        let line = format!("-c user.name=a -c user.email=a@example.org {line}");
        self.run_in(&self.root, "git", &Vec::from_iter(line.split(' ')), 0)
    }

    /// All that it printed.
    #[track_caller]
    pub(crate) fn run_in(&self, folder: &Path, program: &str, words: &[&str], code: i32) -> String {
        let output = self.command(folder, program, words).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{said}");
        said
    }

    /// Kills it while it tries the new course, which is when an update takes its time.
    pub(crate) fn run_and_kill(&self, words: &[&str]) {
        let hold = self.root.with_file_name("hold");
        fs::write(&hold, "").unwrap();
        let mut command = self.command(&self.root, PROGRAM, words);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.starts_with("Building the course")));
        child.kill().unwrap();
        child.wait().unwrap();
        fs::remove_file(hold).unwrap();
        // The Cargo that it started has ended when the pipe closes.
        lines.for_each(drop);
    }

    fn command(&self, folder: &Path, program: &str, words: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(words).current_dir(folder).env("CARGO_TARGET_DIR", &self.target);
        command.env("GIT_CONFIG_GLOBAL", self.root.join("none")).env_remove("COURSE_ROOT");
        command
    }

    /// A clone of the repository in this folder.
    pub(crate) fn clone_of(folder: &Path) -> Self {
        let rig = Self::with(&Files::new());
        rig.run_in(&rig.root, "git", &["clone", "--quiet", folder.to_str().unwrap(), "."], 0);
        rig
    }
}
