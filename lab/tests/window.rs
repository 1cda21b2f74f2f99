//! The real program in a real window, with real keys. These need an X display and `xdotool`:
//!
//! `xvfb-run -a cargo test --workspace --test window -- --ignored --test-threads 1`

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(120);
const INTERRUPTED: i32 = 130;
const STEP_BUTTON: &str = "118 678";
const TRIPLE_CLICK: &str = "click --repeat 3 --delay 0 1";

fn lab() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    // So that no test changes the user's own best scores.
    command.env_remove("WAYLAND_DISPLAY").env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn xdotool(words: &str) -> String {
    let output =
        Command::new("xdotool").args(words.split(' ')).output().expect("xdotool should run");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

fn assert_refuses(output: &Output, advice: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(said.contains(advice) && !said.contains("panic"), "{said}");
}

/// A lab that is recording, and has the keyboard.
struct Window {
    lab: Child,
    id: String,
    recording: PathBuf,
    printed: PathBuf,
    _folder: TempDir,
}

impl Window {
    fn open(arguments: &str) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let recording = folder.path().join("my game.toml");
        let printed = folder.path().join("printed.txt");
        let mut lab = lab();
        lab.args(arguments.split(' ')).args(["--frame-rate", "--record"]).arg(&recording);
        lab.stdout(fs::File::create(&printed).expect("a file for what it prints"));
        let lab = lab.spawn().expect("the lab should start");
        let mut window = Self { lab, id: String::new(), recording, printed, _folder: folder };
        wait_for("the first frame", || window.recording.exists());
        window.id = xdotool("search --sync --onlyvisible --name ^State.over.time$");
        xdotool(&format!("windowfocus --sync {}", window.id));
        window
    }

    fn script(&self) -> String {
        let text = fs::read_to_string(&self.recording).unwrap_or_default();
        text.split('"').nth(3).unwrap_or_default().to_owned()
    }

    /// `--frame-rate` prints only during a frame, so a lab that draws none falls silent.
    fn wait_for_sleep(&self) {
        let lines = || fs::read_to_string(&self.printed).unwrap_or_default().lines().count();
        wait_for("the lab to sleep", || {
            let before = lines();
            thread::sleep(Duration::from_secs(6));
            lines() == before
        });
    }

    /// Waits for the lab to end well, and returns every state that `course replay` prints.
    fn states(mut self) -> Vec<Value> {
        wait_for("the lab to end", || self.lab.try_wait().is_ok_and(|status| status.is_some()));
        let code = self.lab.wait().map(|status| status.code());
        assert!(matches!(code, Ok(Some(0 | INTERRUPTED))), "{code:?}");
        course_replay(&self.recording)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.lab.kill().and_then(|()| self.lab.wait()).ok();
    }
}

/// A recording expects the state that the lab ended in, so success means that both agree.
fn course_replay(file: &Path) -> Vec<Value> {
    assert!(fs::read_to_string(file).is_ok_and(|text| text.contains("[expect]")));
    let mut course = Command::new(env!("CARGO"));
    course.args(["run", "--quiet", "--package", "course", "--", "replay", "--trace", "--json"]);
    let output = course.arg(file).output().expect("course should run");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    lines.map(|line| line.expect("each line is JSON")["state"].take()).collect()
}

#[test]
#[ignore = "needs a display"]
fn up_and_left_in_one_burst_make_a_u_turn_on_successive_ticks() {
    let window = Window::open("snake");
    xdotool("key --delay 0 Up Left");
    wait_for("two ticks", || window.script().contains("tick*"));
    xdotool("key ctrl+q");

    let states = window.states();
    let directions: Vec<&Value> = states[..3].iter().map(|state| &state["direction"]).collect();
    assert_eq!(directions, ["right", "up", "left"]);
}

#[test]
#[ignore = "needs a display"]
fn each_game_takes_keys_or_clicks_and_its_recording_replays() {
    for (game, word) in [
        ("tictactoe", "r1c1"),
        ("life", "r1"),
        ("breaker", "left"),
        ("catch", "left"),
        ("paddle", "left"),
    ] {
        let window = Window::open(game);
        let click = format!("mousemove --window {} 600 330 click 1", window.id);
        // Until the first picture is drawn there is no board to click on.
        wait_for(word, || {
            xdotool(if word == "left" { "key Left" } else { &click });
            thread::sleep(Duration::from_millis(500));
            window.script().contains(word) && window.script().contains("tick")
        });
        xdotool("key ctrl+q");
        let states = window.states();
        assert_ne!(states.first(), states.last(), "{game}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_recording_survives_a_signal_and_a_destroyed_window() {
    let endings: [fn(&Window); 2] = [
        |window| drop(Command::new("kill").arg(window.lab.id().to_string()).status()),
        |window| drop(xdotool(&format!("windowclose {}", window.id))),
    ];
    for end in endings {
        let window = Window::open("snake");
        xdotool("key space Up period");
        wait_for("a tick", || window.script().contains("tick"));
        end(&window);
        assert_eq!(window.states()[1]["direction"], "up");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_stopped_lab_draws_no_frames_until_a_key_wakes_it() {
    let window = Window::open("snake");
    window.wait_for_sleep();
    xdotool("key space Up period");
    wait_for("a tick", || window.script().contains("tick"));
}

#[test]
#[ignore = "needs a display"]
fn a_click_after_a_rest_is_not_lost() {
    let window = Window::open("snake --size 1200x720");
    xdotool(&format!("mousemove --window {} {STEP_BUTTON}", window.id));
    for (clicks, script) in [(1, "tick"), (1, "tick*2"), (3, "tick*5")] {
        window.wait_for_sleep();
        // A real click lasts long enough for the press and the release to fall in different frames.
        xdotool(if clicks == 1 { "mousedown 1 sleep 0.15 mouseup 1" } else { TRIPLE_CLICK });
        wait_for(script, || window.script() == script);
    }
}

#[test]
#[ignore = "needs a display"]
fn the_window_fits_the_screen_and_survives_any_size() {
    let window = Window::open("snake");
    let height_of = |said: String| said.rsplit(['x', ' ']).next().unwrap().parse::<u32>().unwrap();
    let screen = height_of(xdotool("getdisplaygeometry"));
    let height = || height_of(xdotool(&format!("getwindowgeometry {}", window.id)));
    wait_for("room for a title and a task bar", || height() + 100 <= screen);

    for size in ["20000 300", "1 1", "800 600"] {
        xdotool(&format!("windowsize {} {size} sleep 1", window.id));
    }
    xdotool("key space Up period");
    wait_for("a tick", || window.script().contains("tick"));
}

#[test]
#[ignore = "needs a display"]
fn a_screenshot_is_saved_or_the_lab_fails() {
    let folder = tempfile::tempdir().unwrap();
    let take =
        |name| lab().args(["life", "--screenshot"]).arg(folder.path().join(name)).output().unwrap();
    assert!(take("life.png").status.success());
    assert!(fs::read(folder.path().join("life.png")).unwrap().starts_with(b"\x89PNG"));
    assert_refuses(&take("no such folder/life.png"), "cannot save");
}

#[test]
#[ignore = "needs a display"]
fn with_no_graphics_adapter_it_says_what_to_do() {
    let output =
        lab().env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json").output();
    assert_refuses(&output.unwrap(), "found no graphics adapter");
}

#[test]
#[ignore = "needs a display"]
fn with_a_library_missing_it_says_what_to_install() {
    for library in ["libxkbcommon-x11", "libXcursor", "libXi"] {
        // An empty file that is found first is as good as no library.
        let folder = tempfile::tempdir().unwrap();
        for ending in ["so", "so.0", "so.1", "so.6"] {
            fs::write(folder.path().join(format!("{library}.{ending}")), "").unwrap();
        }
        let output = lab().env("LD_LIBRARY_PATH", folder.path()).output().unwrap();
        assert_refuses(&output, "apt install libxkbcommon-x11-0");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_that_the_lessons_work_without_it() {
    assert_refuses(
        &lab().env_remove("DISPLAY").output().unwrap(),
        "The lessons work without the lab",
    );
}

#[test]
fn bad_arguments_are_refused_before_any_window_opens() {
    for (arguments, advice) in [
        ("snak", "did you mean `snake`?"),
        ("--mistake two-quick", "did you mean `two-quick-keys`?"),
        ("--replay nowhere.toml", "nowhere.toml: cannot be read"),
        ("catch --replay ../crates/snake/replays/u-turn.toml", "is of snake, not catch"),
        ("--replay ../crates/snake/replays/u-turn.toml --tick 3", "ends at tick 2"),
        ("snake --record nowhere/game.toml", "a folder that exists"),
        ("snake --screenshot picture.jpg", "must end in .png"),
    ] {
        assert_refuses(&lab().args(arguments.split(' ')).output().unwrap(), advice);
    }
}
