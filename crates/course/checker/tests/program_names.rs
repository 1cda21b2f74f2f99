//! No program or test has a name that Windows takes for an installer's.

use std::path::Path;

use cargo_metadata::MetadataCommand;
use checker::installer_words::objection_to;
use checker::new_package::package_name;

#[test]
fn none_of_the_course_s_own() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    for workspace in [".", "lab/web/site", "docs/two-snakes"] {
        let found = MetadataCommand::new().current_dir(root.join(workspace)).no_deps().exec();
        // A library's unit tests are a program too.
        for target in found.unwrap().packages.iter().flat_map(|package| &package.targets) {
            assert_eq!(objection_to(&target.name), None, "{}", target.src_path);
        }
    }
}

#[test]
fn none_that_is_named_after_a_folder() {
    for (folder, name) in [
        ("setup-game", "set-up-game"),
        ("Dispatcher", "dispat-cher"),
        ("UNINSTALL", "unin-stall"),
        ("upgrades", "up-grades"),
        ("setupdate", "set-up-date"),
    ] {
        assert!(objection_to(folder).is_some(), "{folder}");
        assert_eq!(package_name(folder), name);
        assert_eq!(objection_to(name), None);
    }
}
