//! How the lab starts: from a command line, or from a page's address.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(any(target_family = "wasm", test))]
pub(crate) mod link;
#[cfg(target_family = "wasm")]
mod web;
mod window;

#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::run;
#[cfg(test)]
pub(crate) use desktop::{Arguments, Recorder};
#[cfg(target_family = "wasm")]
pub(crate) use web::run;
