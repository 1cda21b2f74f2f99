//! The program that joins a student's file to its check.

use std::env;

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, LitStr, Path, Token};

pub(crate) struct Harness {
    /// From the harness's own folder, which is `crates/PACK/checks/LESSON/NAME`.
    students_file: String,
    check_module: Path,
    answer: Expr,
    /// A whole game of the student's, which `course replay` asks this program to play.
    own_game: Option<Path>,
}

impl Parse for Harness {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let (literal, _, answer): (LitStr, Token![,], _) =
            (input.parse()?, input.parse()?, input.parse()?);
        let (id, pack) = (literal.value(), env::var("CARGO_PKG_NAME").unwrap_or_default());
        let wrong = || Error::new(literal.span(), "expected an id, such as \"snake/turn-queue\"");
        let (lesson, name) = id.split_once('/').ok_or_else(wrong)?;
        let module = format!("::{pack}::checks::{lesson}::{name}").replace('-', "_");
        Ok(Self {
            students_file: format!("../../../../{lesson}/exercises/{}.rs", name.replace('-', "_")),
            check_module: syn::parse_str(&module).map_err(|_| wrong())?,
            answer,
            own_game: input
                .parse::<Option<Token![,]>>()?
                .filter(|_| !input.is_empty())
                .map(|_| input.parse())
                .transpose()?,
        })
    }
}

impl Harness {
    pub(crate) fn program(self) -> TokenStream {
        let Self { students_file, check_module, answer, own_game } = self;
        let own_game = own_game.into_iter();
        quote! {
            // Runs the student's own tests with the check.
            #[cfg(test)]
            #[allow(unused_imports)]
            #[macro_use(test)]
            extern crate pack_macros;

            // `course` sets this to a new value, to have the answer compiled whatever its date.
            const _: Option<&str> = option_env!("COURSE_BUILD");

            // A starter does not use its parameters or its imports yet.
            #[allow(unused_variables, unused_imports, unreachable_pub, missing_docs)]
            #[path = #students_file]
            mod answer;

            // Not in the lab, which includes the harness and keeps its own allocator.
            #[cfg(test)]
            fn main() -> ::std::process::ExitCode {
                use ::lesson_kit::exercise::{count_bytes_with, run_lazily};
                #(if let Some(code) = ::lesson_kit::playback::if_asked::<#own_game>() {
                    return code;
                })*
                count_bytes_with(|job| ::allocation_counter::measure(job).bytes_total);
                run_lazily(&#check_module::EXERCISE, #check_module::check, || #answer)
            }
        }
    }
}
