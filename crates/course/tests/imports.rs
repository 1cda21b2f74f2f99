//! Within each crate, imports point one way. Between crates, Cargo sees to that.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

/// A path of names, from the root of a crate.
type Names = Vec<String>;

/// A trait and a type that must name each other, and so count as one.
const ONE_UNIT: (&str, &str) = ("law", "game");

#[derive(Default)]
struct Module {
    /// Each name that it passes on with `pub use`, and where that comes from.
    passes_on: BTreeMap<String, Names>,
    /// Every other path that it holds.
    uses: Vec<Names>,
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in leaves(&item.tree, Vec::new()) {
            match item.vis {
                Visibility::Inherited => self.uses.push(path),
                _ => drop(self.passes_on.insert(name, path)),
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.uses.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Unit tests may use anything.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn leaves(tree: &UseTree, above: Names) -> Vec<(String, Names)> {
    let with = |name: &syn::Ident| [above.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(it) => leaves(&it.tree, with(&it.ident)),
        UseTree::Name(it) => vec![(it.ident.to_string(), with(&it.ident))],
        UseTree::Rename(it) => vec![(it.rename.to_string(), with(&it.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), above)],
        UseTree::Group(it) => it.items.iter().flat_map(|it| leaves(it, above.clone())).collect(),
    }
}

fn modules_in(src: &Path) -> BTreeMap<Names, Module> {
    let files = WalkDir::new(src).into_iter().flatten().map(|entry| entry.into_path());
    let module = |file: std::path::PathBuf| {
        let stem = file.strip_prefix(src).ok()?.with_extension("");
        let mut names: Names = stem.iter().map(|it| it.to_string_lossy().into_owned()).collect();
        names.pop_if(|last| last == "mod" || last == "lib");
        let items: Vec<Item> = syn::parse_file(&fs::read_to_string(file).ok()?).ok()?.items;
        let mut module = Module::default();
        items.iter().for_each(|item| module.visit_item(item));
        Some((names, module))
    };
    files
        .filter(|file| file.extension().is_some_and(|end| end == "rs"))
        .filter_map(module)
        .collect()
}

/// The module that defines what `path` names, if that is in the crate.
fn home(modules: &BTreeMap<Names, Module>, from: &Names, path: &[String]) -> Names {
    let mut at = from.clone();
    for name in path {
        let child = [at.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if modules.contains_key(&child) => at = child,
            _ => {
                let source = modules.get(&at).and_then(|module| module.passes_on.get(name));
                return source.map_or(at.clone(), |source| home(modules, &at, source));
            }
        }
    }
    at
}

/// The modules that are in a circle, or on a way from one circle to another.
fn circling(modules: &BTreeMap<Names, Module>) -> BTreeSet<(String, String)> {
    let mut arrows = BTreeSet::new();
    for (from, module) in modules {
        let homes = module.uses.iter().map(|path| home(modules, from, path));
        arrows.extend(homes.filter(|to| to != from).map(|to| (from.join("::"), to.join("::"))));
    }
    arrows.remove(&(ONE_UNIT.0.to_owned(), ONE_UNIT.1.to_owned()));
    loop {
        let all = arrows.clone();
        arrows.retain(|(from, to)| {
            all.iter().any(|it| it.0 == *to) && all.iter().any(|it| it.1 == *from)
        });
        if arrows.len() == all.len() {
            return arrows;
        }
    }
}

#[test]
fn no_module_imports_one_that_imports_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders_in = |it| fs::read_dir(root.join(it)).unwrap().map(|entry| entry.unwrap().path());
    let crates = folders_in("crates").chain(folders_in("crates/course"));
    let mut circles = String::new();
    for folder in crates.chain([root.join("lab")]).filter(|it| it.join("Cargo.toml").is_file()) {
        let modules = modules_in(&folder.join("src"));
        assert!(!modules.is_empty(), "{}", folder.display());
        for (from, to) in circling(&modules) {
            circles += &format!("{}: {from} -> {to}\n", folder.file_name().unwrap().display());
        }
    }
    assert!(circles.is_empty(), "{circles}");
}

#[test]
fn a_circle_is_seen_through_a_re_export() {
    let src = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("lib.rs", "pub use a::A;"),
        ("a.rs", "fn f() { crate::b::g() }"),
        ("b.rs", "use crate::A;"),
    ] {
        fs::write(src.path().join(file), text).unwrap();
    }
    assert_eq!(circling(&modules_in(src.path())).len(), 2);
}
