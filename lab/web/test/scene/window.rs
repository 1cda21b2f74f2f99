//! The test scene, painted by Bevy.

mod scene;

fn main() -> std::process::ExitCode {
    lab::play(scene::Scene)
}
