//! The macros of a pack. `docs/adding-an-exercise.md` shows where each goes.

mod folders;
mod harness;
mod own_test;

use proc_macro::TokenStream;
use syn::parse::Nothing;
use syn::{Error, parse_macro_input};

/// Stands in a pack's `src/lib.rs`, and declares `mod checks` for the pack's `checks` folder.
///
/// `checks::EXERCISES` lists the exercises in the order of their `[[test]]`s in `Cargo.toml`.
/// The check in `checks/LESSON/NAME` is `checks::LESSON::NAME`, and its proof is a unit test.
/// A file `checks/LESSON/FILE.rs` is the private module `checks::LESSON::FILE`.
/// If the exercise's folder has a `hidden.rs`, its `check` is the one that judges.
#[proc_macro]
pub fn checks(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as Nothing);
    folders::modules().unwrap_or_else(Error::into_compile_error).into()
}

/// Stands in a `harness.rs`, as in `harness!("snake/crashes", swap)`. It declares the student's
/// file as `mod answer`, and writes a `main` that gives the second argument to the check.
#[proc_macro]
pub fn harness(input: TokenStream) -> TokenStream {
    parse_macro_input!(input as harness::Harness).program().into()
}

/// Makes a function one of the student's own tests. It may return a `Result`, and may be marked
/// `#[should_panic]` or `#[ignore]`.
#[doc(hidden)]
#[proc_macro_attribute]
pub fn test(_arguments: TokenStream, function: TokenStream) -> TokenStream {
    let function = parse_macro_input!(function);
    own_test::registered(function).unwrap_or_else(Error::into_compile_error).into()
}
