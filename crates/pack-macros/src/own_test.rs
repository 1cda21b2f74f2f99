//! The `#[test]` of an exercise file.
//!
//! A harness has a `main` of its own, and in such a program Rust drops every `#[test]`. So each
//! harness brings in this one instead, which hands the test to `lesson_kit::exercise::run`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, ItemFn, LitStr, Meta};

pub(crate) fn registered(mut function: ItemFn) -> syn::Result<TokenStream> {
    if !function.sig.inputs.is_empty() {
        return Err(syn::Error::new_spanned(function.sig.inputs, "a test takes no arguments"));
    }
    let is_ignored = take(&mut function, "ignore").is_some();
    let should_panic = match take(&mut function, "should_panic").map(expected_words).transpose()? {
        Some(words) => quote!(::std::option::Option::Some(#words)),
        None => quote!(::std::option::Option::None),
    };
    let name = &function.sig.ident;
    let test = quote! {
        #function
        ::lesson_kit::exercise::register_own_test! {
            ::lesson_kit::exercise::OwnTest {
                path: ::std::concat!(::std::module_path!(), "::", ::std::stringify!(#name)),
                line: ::std::line!(),
                run: || ::std::process::Termination::report(#name()),
                should_panic: #should_panic,
                is_ignored: #is_ignored,
            }
        }
    };
    Ok(test)
}

fn take(function: &mut ItemFn, name: &str) -> Option<Attribute> {
    let place = function.attrs.iter().position(|attribute| attribute.path().is_ident(name))?;
    Some(function.attrs.remove(place))
}

/// What `#[should_panic]` wants the panic's message to hold.
fn expected_words(should_panic: Attribute) -> syn::Result<String> {
    let words = match &should_panic.meta {
        Meta::Path(_) => return Ok(String::new()),
        Meta::NameValue(pair) => pair.value.to_token_stream(),
        Meta::List(list) => list.parse_args::<syn::MetaNameValue>()?.value.to_token_stream(),
    };
    Ok(syn::parse2::<LitStr>(words)?.value())
}
