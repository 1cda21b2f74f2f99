//! Has Cargo build the libraries of a pack's checks, and copies them to where an answer may read.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use cargo_metadata::{Artifact, Dependency, DependencyKind, Message, Metadata};
use checker::checkout::Checkout;
use checker::exit::Error;
use checker::{cargo, child};
use lesson_kit::exercise::Exercise;
use parcel::Files;
use parcel::starters::unanswered;

use crate::exercise_bank::ExerciseBank;
use crate::packs::{FILM_FEATURE, PackCopy};

/// The compiler's arguments for each harness, by its exercise's id.
pub(super) type RustcArguments = BTreeMap<&'static str, Vec<OsString>>;

pub(super) fn build(
    bank: &ExerciseBank,
    exercises: &[&'static Exercise],
    folder: &Path,
) -> Result<RustcArguments, Error> {
    let mut by_pack = BTreeMap::<_, Vec<_>>::new();
    for &exercise in exercises {
        let features = bank.checkout_of(exercise).features_for(exercise);
        by_pack.entry((bank.syllabus.pack_of(exercise), features)).or_default().push(exercise);
    }
    let mut all = RustcArguments::new();
    for (number, ((_, features), group)) in by_pack.iter().enumerate() {
        cargo::warn_of_features(group[0], features);
        let arguments = build_one(bank, group[0], features, &folder.join(number.to_string()))?;
        all.extend(group.iter().map(|it| (it.id, arguments.clone())));
    }
    Ok(all)
}

/// Cargo is asked for one harness, which needs every library. Whether that compiles does not matter.
fn build_one(
    bank: &ExerciseBank,
    exercise: &Exercise,
    features: &[String],
    folder: &Path,
) -> Result<Vec<OsString>, Error> {
    let (checkout, pack) = (bank.checkout_of(exercise), bank.syllabus.pack_of(exercise));
    let _lock = checkout.lock()?;
    let mut cargo = cargo::for_harnesses(checkout, &[exercise], features);
    let copy = bank.is_private(exercise).then(|| without_solutions(checkout, bank.course()));
    let copy = copy.transpose()?;
    if let Some(copy) = &copy {
        copy.redirect(&mut cargo);
    }
    let finished = child::capture(cargo.arg(FILM_FEATURE), cargo::SLOW_BUILD_NOTICE)?;

    let messages = Vec::from_iter(Message::parse_stream(finished.stdout.as_bytes()).flatten());
    arguments_for(&messages, pack, &dependencies_of(checkout, pack)?, folder)?.ok_or_else(|| {
        let builds = cargo::read_messages(&finished.stdout).into_values();
        let errors = String::from_iter(builds.map(|it| it.errors)) + &finished.stderr;
        let errors = copy.as_ref().map_or(errors.clone(), |it| it.with_plain_paths(&errors));
        Error::Unusable(format!("your checks do not build.\n\n{errors}"))
    })
}

/// Its libraries hold a solution's compiled code, if a hidden check calls it, and never its text.
/// That is because `check.rs` includes `solution.rs`, and `pack-macros` prefers `solution-code.rs`.
fn without_solutions(pack: &Checkout, course: &Checkout) -> Result<PackCopy, Error> {
    let all = parcel::read_all(pack.root(), |path| path.starts_with("crates/"));
    let mut files = Files::new();
    for (path, bytes) in unanswered(all.map_err(Error::cannot("read the pack"))?) {
        match path.strip_suffix("/solution.rs") {
            Some(folder) => {
                files.insert(format!("{folder}/solution-code.rs"), bytes);
                files.insert(path, Vec::new())
            }
            None => files.insert(path, bytes),
        };
    }
    PackCopy::of(files, "to-mark", pack, course)
}

fn dependencies_of(checkout: &Checkout, pack: &str) -> Result<Vec<Dependency>, Error> {
    let metadata: Metadata = cargo::metadata(checkout.root())?;
    let packages = metadata.packages.into_iter().filter(|it| it.name == pack);
    let all = packages.flat_map(|it| it.dependencies);
    Ok(all.filter(|it| it.kind != DependencyKind::Build).collect())
}

/// The name that a harness knows this library by, if it may name it.
fn name_of(library: &Artifact, dependencies: &[Dependency]) -> Option<String> {
    let (package, version) = package_of(&library.package_id.repr)?;
    let version = version.parse().ok()?;
    let fits = |it: &&Dependency| {
        it.name == package && (it.req.comparators.is_empty() || it.req.matches(&version))
    };
    let rename = dependencies.iter().find(fits)?.rename.as_ref();
    Some(rename.unwrap_or(&library.target.name).replace('-', "_"))
}

/// The name and the version in a package's id.
fn package_of(id: &str) -> Option<(&str, &str)> {
    let (url, end) = id.rsplit_once('#')?;
    end.split_once('@').or(Some((url.split('?').next()?.rsplit('/').next()?, end)))
}

/// `None` if the pack itself was not built.
fn arguments_for(
    messages: &[Message],
    pack: &str,
    dependencies: &[Dependency],
    folder: &Path,
) -> Result<Option<Vec<OsString>>, Error> {
    let joined = |start: &str, path: &Path| OsString::from_iter([start.as_ref(), path.as_os_str()]);
    let (mut arguments, mut settings) = (vec![joined("-Ldependency=", folder)], None);
    fs::create_dir(folder).map_err(Error::cannot("make a temporary folder"))?;
    for message in messages {
        match message {
            Message::CompilerArtifact(it) if it.target.is_lib() || it.target.is_proc_macro() => {
                let is_the_pack = it.target.name == pack.replace('-', "_");
                let name =
                    name_of(it, dependencies).or(is_the_pack.then(|| it.target.name.clone()));
                for file in it.filenames.iter().filter(|file| is_a_library(file.as_ref())) {
                    let copy = folder.join(file.file_name().unwrap_or_default());
                    fs::copy(file, &copy).map_err(Error::cannot(format!("copy {file}")))?;
                    if let Some(name) = &name {
                        arguments.push(joined(&format!("--extern={name}="), &copy));
                    }
                }
                if is_the_pack {
                    settings = Some(settings_of(it));
                }
            }
            Message::BuildScriptExecuted(it) => {
                arguments.extend(it.linked_paths.iter().map(|path| format!("-L{path}").into()));
            }
            _ => {}
        }
    }
    Ok(settings.map(|it| it.into_iter().map(OsString::from).chain(arguments).collect()))
}

fn is_a_library(file: &Path) -> bool {
    let endings = ["rlib", "rmeta", std::env::consts::DLL_EXTENSION];
    file.extension().is_some_and(|end| endings.iter().any(|it| end == *it))
}

/// A harness is compiled as its pack is.
fn settings_of(pack: &Artifact) -> Vec<String> {
    let features = pack.features.iter().map(|it| format!("--cfg=feature={it:?}"));
    let settings = [
        format!("--edition={}", pack.target.edition),
        format!("-Copt-level={}", pack.profile.opt_level),
        format!("-Cdebug-assertions={}", pack.profile.debug_assertions),
        format!("-Coverflow-checks={}", pack.profile.overflow_checks),
        "--cfg=test".to_owned(),
    ];
    settings.into_iter().chain(features).collect()
}

#[test]
fn each_form_of_a_package_s_id_is_read() {
    for id in [
        "path+file:///my%20course/crates/frog#1.2.3",
        "path+file:///games/other#frog@1.2.3",
        "git+ssh://git@example.org/frog?branch=a/b#1.2.3",
    ] {
        assert_eq!(package_of(id), Some(("frog", "1.2.3")));
    }
}
