//! See `forward.rs`.

include!("forward.rs");
