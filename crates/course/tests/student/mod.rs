//! A student's copy of the course, in a folder with spaces in its name, and `course` run there.
#![allow(dead_code, reason = "each test file uses a part of this")]
#![allow(clippy::unwrap_used, reason = "this is all test code")]

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, iter, thread};

use lesson_kit::exercise::{Exercise, Kind};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const CRASHES: Exercise = course_pack::checks::snake::crashes::EXERCISE;
pub(crate) const ADVANCE: Exercise = course_pack::checks::snake::advance::EXERCISE;
pub(crate) const RIGHT: &str = "let tail_makes_way = target == body.tail() && !grows; \
    !board.contains(target) || (body.taken.contains(&target) && !tail_makes_way)";
pub(crate) const TAIL_ALWAYS_SOLID: &str =
    "!board.contains(target) || body.taken.contains(&target)";

const SOURCE: [&str; 6] = [".cargo", ".rustfmt.toml", "Cargo.toml", "Cargo.lock", "crates", "lab"];

pub(crate) fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub(crate) fn exercises() -> Vec<Exercise> {
    course_pack::checks::EXERCISES.to_vec()
}

pub(crate) fn score(passed: usize) -> String {
    format!("{passed} of {} exercises", exercises().len())
}

pub(crate) struct Student {
    pub(crate) root: PathBuf,
    /// A project builds where its course does.
    target: Option<PathBuf>,
    _keeps: (Option<TempDir>, Option<MutexGuard<'static, ()>>),
}

pub(crate) struct Said {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Student {
    /// Only the exercises: enough for whatever builds nothing.
    pub(crate) fn without_source() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("my course");
        let student = Self { _keeps: (Some(folder), None), ..Self::at(root) };
        student.write("crates/course-pack/Cargo.toml", "");
        student.write("crates/course-pack/turn.lock", "");
        student.with_starters()
    }

    /// An empty folder beside the copy of the workspace. Only what was built there before is kept.
    pub(crate) fn beside(&self, name: &str) -> Self {
        let root = self.root.with_file_name(name);
        for part in ["crates", ".course"] {
            let _ = fs::remove_dir_all(root.join(part));
        }
        Self::at(root)
    }

    /// A project that `course new` makes beside the copy of the workspace.
    pub(crate) fn new_project(&self, name: &str, options: &str) -> Self {
        let project = self.empty_folder(&format!("my games/{name}"));
        Said::by(self.command(&format!("new {options}")).arg(&project.root)).assert(0, &[]);
        project
    }

    /// A folder beside the copy of the workspace, with nothing in it. It builds where that does.
    pub(crate) fn empty_folder(&self, name: &str) -> Self {
        let root = self.root.with_file_name(name);
        let _ = fs::remove_dir_all(&root);
        Self { root, target: Some(self.root.join("target")), _keeps: (None, None) }
    }

    /// The whole workspace, copied to `root`.
    pub(crate) fn with_source_at(root: PathBuf) -> Self {
        let student = Self::at(root);
        SOURCE.iter().for_each(|part| student.copy(part));
        student.with_starters()
    }

    /// Whatever is in `root`. It builds there.
    pub(crate) fn at(root: PathBuf) -> Self {
        Self { root, target: None, _keeps: (None, None) }
    }

    /// The whole workspace. Tests take turns with one copy, so that it is built only once.
    pub(crate) fn with_source() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("a student's cöurse");
        let student = Self { _keeps: (None, Some(turn)), ..Self::with_source_at(root) };
        let notes = student.root.join(".course");
        let _ = fs::remove_dir_all(&notes).or_else(|_| fs::remove_file(&notes));
        let _ = fs::remove_dir_all(student.root.join("crates/mastery/exercises/replays"));
        student
    }

    /// Whatever is in the real `exercises` folders is someone's work, and no part of a test.
    fn copy(&self, part: &str) {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(part);
        if from.is_file() {
            self.write(part, fs::read(from).unwrap());
        } else if !part.ends_with("/exercises") {
            for entry in fs::read_dir(&from).unwrap() {
                self.copy(&format!("{part}/{}", entry.unwrap().file_name().display()));
            }
            self.remove_what_is_gone(part, &from);
        }
    }

    /// The copy outlives a run, so it may hold files that the workspace no longer has.
    fn remove_what_is_gone(&self, folder: &str, original: &Path) {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        for gone in entries.filter(|entry| !original.join(entry.file_name()).exists()) {
            fs::remove_dir_all(gone.path()).or_else(|_| fs::remove_file(gone.path())).unwrap();
        }
    }

    fn with_starters(self) -> Self {
        for exercise in exercises() {
            self.write(&exercise.file(), exercise.starter);
            if let Kind::Simulation { plan } = exercise.kind {
                self.write("crates/mastery/exercises/plan.md", plan);
            }
        }
        self
    }

    /// Leaves a file that is right already alone, so that Cargo does not build it again.
    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(file);
        if fs::read(&path).ok().as_deref() != Some(contents.as_ref()) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
    }

    pub(crate) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    /// Puts `body` in the place of the `todo!()` of `snake/crashes`, on line 19.
    pub(crate) fn answer(&self, body: &str) {
        self.write(&CRASHES.file(), CRASHES.starter.replace("todo!()", body));
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_course"), line)
    }

    /// Checks `snake/crashes` with no `course`. With these flags, it reuses what `course` built.
    pub(crate) fn cargo_test(&self) -> Said {
        self.cargo("test --profile course -p course -p course-pack --test exercise-crashes")
    }

    pub(crate) fn cargo(&self, line: &str) -> Said {
        Said::by(&mut self.program(env!("CARGO"), line))
    }

    pub(crate) fn program(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(line.split_whitespace()).current_dir(&self.root);
        let target = self.target.clone().unwrap_or_else(|| self.root.join("target"));
        command.env("CARGO_TARGET_DIR", target).env("NO_COLOR", "1").env_remove("COURSE_ROOT");
        command
    }

    pub(crate) fn run(&self, line: &str) -> Said {
        Said::by(&mut self.command(line))
    }

    pub(crate) fn start(&self, line: &str) -> Running {
        Self::launch(self.command(line))
    }

    pub(crate) fn start_cargo(&self, line: &str) -> Running {
        Self::launch(self.program(env!("CARGO"), line))
    }

    fn launch(mut command: Command) -> Running {
        let (reader, writer) = io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        let (out, (sender, lines)) = (BufReader::new(reader), mpsc::channel());
        thread::spawn(move || out.lines().map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Running { child, lines }
    }

    pub(crate) fn status(&self, id: &str) -> Value {
        let list = self.run("list --json").json();
        list.as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap()["status"].clone()
    }
}

impl Said {
    pub(crate) fn by(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// It exited with `code`, and said each of these.
    #[track_caller]
    pub(crate) fn assert(self, code: i32, phrases: &[&str]) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "`{phrase}` is not in:\n{all}");
        }
        self
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

pub(crate) struct Running {
    pub(crate) child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub(crate) fn type_line(&self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    pub(crate) fn wait_for(&self, phrase: &str) {
        let lines = iter::from_fn(|| self.lines.recv_timeout(Duration::from_secs(600)).ok());
        let is_said = lines.inspect(|line| println!("{line}")).any(|line| line.contains(phrase));
        assert!(is_said, "`{phrase}` was never said");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
