//! The package of the lab's child.
//!
//! It is written anew for each lab, since no shipped manifest can name a teacher's handout. It is a
//! workspace of its own, so that on a save Cargo does not read through Bevy's hundreds of crates.

use std::fs::{self, File};

use checker::cargo::{self, Build, Folders};
use checker::checkout::Checkout;
use checker::exit::Error;
use checker::listing::handed_out_crates;
use checker::manifest::{self, at_path};
use lesson_kit::Overwrite;
use toml::{Table, Value};

const FOLDER: &str = ".course/lab";
const PATH_TO_ROOT: &str = "../..";
const NAME: &str = "lab-child";

pub(super) struct Package<'a> {
    checkout: &'a Checkout,
    folders: Folders,
    is_written: bool,
}

impl<'a> Package<'a> {
    pub(super) fn of(checkout: &'a Checkout) -> Result<Self, Error> {
        Ok(Self { checkout, folders: Folders::of(checkout.root())?, is_written: false })
    }

    /// Waits until no other lab builds this package.
    pub(super) fn lock(&self) -> Result<File, Error> {
        fs::create_dir_all(self.checkout.path(FOLDER))
            .map_err(Error::cannot(format!("make {FOLDER}")))?;
        self.checkout.lock_file(&format!("{FOLDER}/build.lock"))
    }

    pub(super) fn build(&mut self, main: &str) -> Result<Build, Error> {
        let manifest = self.checkout.path(&format!("{FOLDER}/Cargo.toml"));
        if !(self.is_written && manifest.exists()) {
            // Cargo keeps the course's versions, and drops the crates that the child does not use.
            let lock =
                self.checkout.read("Cargo.lock").map_err(Error::cannot("read Cargo.lock"))?;
            self.write("Cargo.lock", &lock)?;
            self.write("Cargo.toml", &manifest_for(self.checkout)?.to_string())?;
            self.is_written = true;
        }
        // Written even if it is the same, since Cargo overlooks an answer with an old date.
        self.write("src/main.rs", main)?;
        let mut cargo = cargo::quiet_build(self.checkout.root());
        self.folders.lend_to(&mut cargo);
        cargo::build_program(cargo.arg("--manifest-path").arg(manifest), NAME)
    }

    fn write(&self, file: &str, text: &str) -> Result<(), Error> {
        let file = format!("{FOLDER}/{file}");
        let saved = self.checkout.save(&file, text.as_bytes(), Overwrite::Yes);
        saved.map_err(Error::cannot(format!("write {file}")))
    }
}

fn manifest_for(checkout: &Checkout) -> Result<Table, Error> {
    let course = manifest::read(&checkout.path("Cargo.toml"))?;
    let checks = manifest::read(&checkout.path("crates/course-pack/Cargo.toml"))?;

    // An answer may use the libraries that it has in its check.
    let mut dependencies = table_at(&checks, &["dependencies"]);
    dependencies.retain(|_, source| source.get("optional").is_none());
    for name in handed_out_crates(checkout.root()) {
        dependencies.insert(name.clone(), at_path(format!("{PATH_TO_ROOT}/crates/{name}")));
    }
    dependencies.extend(toml::toml! {
        course-pack = { workspace = true, features = ["session"] }
        session = { workspace = true }
    });
    let mut optimised = table_at(&course, &["profile", "dev", "package"]);
    optimised.retain(|name, _| dependencies.contains_key(name));
    let lints = table_at(&course, &["workspace", "lints"]);
    let shared = manifest::shared_dependencies(course, PATH_TO_ROOT);

    Ok(toml::toml! {
        package = { name = NAME, edition = "2024" }
        workspace = { dependencies = shared }
        dependencies = dependencies
        lints = lints
        profile = { dev = { debug = false, package = optimised } }
    })
}

fn table_at(manifest: &Table, keys: &[&str]) -> Table {
    let inner =
        keys.iter().try_fold(manifest, |table, key| table.get(*key).and_then(Value::as_table));
    inner.cloned().unwrap_or_default()
}
