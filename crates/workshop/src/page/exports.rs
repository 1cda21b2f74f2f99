//! What the page's script can call, once it has called `main`.

use std::panic;
use std::process::ExitCode;
use std::sync::{LazyLock, Mutex, OnceLock};

use lesson_kit::Lesson;
use serde_json::{from_slice, json, to_vec};
use session::{Recorder, effects};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use super::Player;

initiate_protocol!();

type Answer = Result<Vec<u8>, Box<dyn std::error::Error>>;

/// Apart from the player, since a panic leaves that locked.
static RECORDER: LazyLock<Recorder> = LazyLock::new(Recorder::default);
static PANIC: OnceLock<String> = OnceLock::new();
static OPEN: OnceLock<fn(u32) -> Result<Player, String>> = OnceLock::new();
static PLAYER: Mutex<Option<Player>> = Mutex::new(None);

/// The `main` of a page.
pub fn install<G: Lesson>() -> ExitCode {
    panic::set_hook(Box::new(|info| _ = PANIC.set(info.to_string())));
    OPEN.get_or_init(|| |seed| Player::new(G::default(), seed, &RECORDER));
    ExitCode::SUCCESS
}

#[wasm_func]
fn open(seed: &[u8]) -> Answer {
    let player = OPEN.get().ok_or("`main` did not call `workshop::serve`")?(from_slice(seed)?)?;
    *PLAYER.lock()? = Some(player);
    Ok(to_vec(&())?)
}

#[wasm_func]
fn ask(request: &[u8]) -> Answer {
    let mut player = PLAYER.lock()?;
    Ok(player.as_mut().ok_or("no game is open")?.answer(from_slice(request)?).into_bytes())
}

/// The pixels of the last frame's dots.
#[wasm_func]
fn dots() -> Answer {
    Ok(PLAYER.lock()?.as_ref().map(Player::dots).unwrap_or_default())
}

/// The samples of a built-in sound.
#[wasm_func]
fn effect(sound: &[u8]) -> Answer {
    Ok(effects::samples(from_slice(sound)?).into_iter().flat_map(f32::to_le_bytes).collect())
}

/// It can be called after a panic.
#[wasm_func]
fn crash() -> Answer {
    Ok(to_vec(
        &json!({ "panic": PANIC.get(), "replay": RECORDER.text(), "tick": RECORDER.ticks() }),
    )?)
}
