//! Exercises: what one is, how an answer is judged, and the proof that the judging is sound.
//!
//! `docs/adding-an-exercise.md` shows how the pieces fit.

mod call_cost;
mod check;
mod contrast;
#[doc(hidden)]
mod exit_cause;
mod game_report;
mod games;
mod judgement;
mod marking;
mod own_game;
mod own_test;
mod paths;
mod project;
mod proof;
mod quiz;
mod run;
mod simulation;
mod stopwatch;
mod tail;
mod task;
mod upgrade;
mod watchdog;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is no public API")]
pub mod worker;

#[doc(hidden)]
pub use call_cost::{bytes_taken_by, costs_little, count_bytes_with};
pub use check::Check;
#[doc(hidden)]
pub use contrast::{contrast_pictures, in_a_row};
pub use contrast::{same, same_picture};
#[doc(hidden)]
pub use exit_cause::ExitCause;
// Not the whole crate: with its trait, an answer could run code before `main`.
#[doc(hidden)]
pub use inventory::submit as register_own_test;
#[doc(hidden)]
pub use judgement::{Failure, Judgement, Recording};
#[doc(hidden)]
pub use own_test::OwnTest;
pub use proof::Proof;
#[doc(hidden)]
pub use quiz::{Quiz, every_list, every_subset};
pub use run::run;
#[doc(hidden)]
pub use run::run_lazily;
#[doc(hidden)]
pub use stopwatch::{Overrun, POLL_INTERVAL, Stopwatch};
#[doc(hidden)]
pub use tail::Tail;
pub use task::{Exercise, Kind};
#[doc(hidden)]
pub use upgrade::with_upgrade_steps;
#[doc(hidden)]
pub use watchdog::{STACK_BYTES, megabytes_in_use};
