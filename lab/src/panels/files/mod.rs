//! How a replay leaves the lab, and comes into it.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub(super) use desktop::{Files, save_under_a_free_name, show};
#[cfg(target_family = "wasm")]
pub(super) use web::{Files, save_under_a_free_name, show};
