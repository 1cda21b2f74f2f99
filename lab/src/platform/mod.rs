//! What differs between a desktop and a web page.

pub(crate) mod best;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod disk;
#[cfg(target_family = "wasm")]
pub(crate) mod page;

pub(crate) const CAN_QUIT: bool = cfg!(not(target_family = "wasm"));
