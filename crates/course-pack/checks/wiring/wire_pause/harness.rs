//! Joins the student's file to its check.

#[cfg(feature = "bevy")]
pack_macros::harness!("wiring/wire-pause", answer::plugin);

#[cfg(not(feature = "bevy"))]
fn main() -> Result<(), &'static str> {
    Err("this check needs `--features bevy`")
}
