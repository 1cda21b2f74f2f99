//! A module for each folder of a pack's checks, so that an exercise is registered in one place.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Error, Ident, Result};

/// A pack that has this file is a student's copy, with no proofs.
const HANDOUT: &str = "handout.json";
/// Holds the solution in the copy of a pack that `course mark` builds, where `solution.rs` is empty.
const SOLUTION_TO_MARK_BY: &str = "solution-code.rs";

pub(crate) fn modules() -> Result<TokenStream> {
    let pack = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let manifest = fs::read_to_string(pack.join("Cargo.toml")).map_err(error)?;

    let (mut lessons, mut listed) = (Vec::new(), Vec::new());
    for (lesson, folder) in entries(&pack.join("checks"), Path::is_dir)? {
        let names: Vec<Ident> =
            entries(&folder, Path::is_dir)?.into_iter().map(|(name, _)| name).collect();
        for name in &names {
            listed.push((place_in(&manifest, &lesson, name)?, quote!(#lesson::#name::EXERCISE)));
        }
        let is_source = |path: &Path| path.extension().is_some_and(|end| end == "rs");
        let helpers = entries(&folder, is_source)?.into_iter().map(|(name, _)| name);
        let features = features_of(&manifest, &lesson);
        let exercises =
            names.iter().map(|name| exercise(name, &folder.join(name.to_string()), &features));
        lessons.push(quote!(pub mod #lesson { #(mod #helpers;)* #(#exercises)* }));
    }
    listed.sort_by_key(|(place, _)| *place);
    let listed = listed.into_iter().map(|(_, exercise)| exercise);

    Ok(quote! {
        #[doc(hidden)]
        #[path = "../checks"]
        pub mod checks {
            #(#lessons)*
            pub const EXERCISES: &[::lesson_kit::exercise::Exercise] = &[#(#listed),*];
        }
        // So that Cargo runs this macro again after a registration.
        const _: &[u8] = include_bytes!("../Cargo.toml");
    })
}

fn exercise(name: &Ident, folder: &Path, features: &[&str]) -> TokenStream {
    let when_proving = quote!(#[cfg(all(test #(, feature = #features)*))]);
    let is_handed_out = folder.ancestors().nth(3).is_some_and(|it| it.join(HANDOUT).is_file());
    let for_the_proof = (!is_handed_out).then(|| {
        quote! {
            #when_proving
            mod proof;
            #when_proving
            #[allow(unused_variables, unused_imports, unreachable_pub)]
            mod starter;
        }
    });
    // A hidden check takes the visible one's name, and may compare with the solution.
    let before_the_solution = match folder.join("hidden.rs").is_file() {
        true => quote!(
            mod hidden;
            pub use self::hidden::check;
        ),
        false => when_proving,
    };
    let place =
        folder.join(SOLUTION_TO_MARK_BY).is_file().then(|| quote!(#[path = #SOLUTION_TO_MARK_BY]));
    quote! {
        pub mod #name {
            mod check;
            pub use self::check::*;

            #for_the_proof
            #before_the_solution
            #place
            #[allow(unreachable_pub, dead_code)]
            mod solution;
        }
    }
}

/// The features that a lesson's checks need.
fn features_of<'a>(manifest: &'a str, lesson: &Ident) -> Vec<&'a str> {
    let rest = manifest.split_once("[package.metadata.features-of]").unwrap_or_default().1;
    let table = rest.lines().take_while(|line| !line.starts_with('['));
    let mut entries = table.filter_map(|line| line.split_once('='));
    let entry = entries.find(|(name, _)| lesson == &name.trim().replace('-', "_"));
    entry.unwrap_or_default().1.split('"').skip(1).step_by(2).collect()
}

/// Where the manifest names this exercise's harness.
fn place_in(manifest: &str, lesson: &Ident, name: &Ident) -> Result<usize> {
    let harness = format!("checks/{lesson}/{name}/harness.rs");
    manifest.find(&harness).ok_or_else(|| {
        let target = name.to_string().replace('_', "-");
        error(format!(
            "checks/{lesson}/{name} is not registered. Add this to the pack's Cargo.toml:\n\n\
             [[test]]\nname = \"exercise-{target}\"\npath = \"{harness}\"\ntest = false\nharness = false\n"
        ))
    })
}

/// What a folder holds, each with its name as a module. Hidden files are an editor's, or macOS's.
fn entries(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<(Ident, PathBuf)>> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut paths: Vec<_> =
        paths.filter(|it| is_wanted(it) && !stem(it).starts_with('.')).collect();
    paths.sort();
    let named = |path: PathBuf| match syn::parse_str(&stem(&path)) {
        Ok(name) => Ok((name, path)),
        Err(_) => Err(error(format!("name {} as a module, as in `turn_queue`", path.display()))),
    };
    paths.into_iter().map(named).collect()
}

fn error(message: impl Display) -> Error {
    Error::new(Span::call_site(), message)
}
