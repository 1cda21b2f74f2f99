//! What to say when the window cannot open.

use lesson_kit::panics::Panic;

const WITHOUT_THE_LAB: &str = "The lessons work without the lab: `cargo course` checks exercises, and \
    `cargo course replay FILE` shows a replay as text. docs/troubleshooting.md has more.";

pub(super) fn advice(panic: &Panic) -> String {
    let said = panic.message.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| said.contains(word));
    let cause = if mentions(&["xkbcommon", "library", "libx", "libwayland"]) {
        "a system library that the lab's window needs is missing.\n\
         On Debian or Ubuntu: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
    } else if mentions(&["event loop", "display"]) {
        "there is no display to open the lab's window on.\n\
         Run it from a desktop, or over SSH with `ssh -X`; check that DISPLAY or WAYLAND_DISPLAY names one."
    } else if mentions(&["gpu", "adapter", "surface"]) {
        "the lab found no graphics adapter.\n\
         Install your graphics driver, or one that needs no GPU. On Debian or Ubuntu: \
         sudo apt install mesa-vulkan-drivers libvulkan1"
    } else {
        return format!("the lab had to stop: {panic}\n{WITHOUT_THE_LAB}");
    };
    format!("{cause}\n{WITHOUT_THE_LAB}")
}
