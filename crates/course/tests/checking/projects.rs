//! Projects that `course new` makes, built and tested as their owner would.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::student::{Said, Student};

/// It has no warning, and builds no Bevy.
fn assert_passes_its_tests(project: &Student) {
    let said = project.cargo("test --tests").assert(0, &["the_game_is_sound ... ok"]);
    assert!(!said.err.contains("warning") && !said.err.contains("bevy"), "{}", said.err);
    project.cargo("fmt --check").assert(0, &[]);
}

#[test]
fn a_new_project_is_tested_checked_and_replayed() {
    let student = Student::with_source();
    let project = student.new_project("My Frog", "");
    assert_passes_its_tests(&project);
    project.cargo("course").assert(0, &["cargo course web"]);
    project.run("check").assert(0, &["my-frog: passed", "in which a frog gets home"]);
    project.run("replay replays/one-hop-from-home.toml").assert(0, &["score = 1"]);

    let game = project.read("src/game.rs");
    project
        .write("src/game.rs", game.replace("self.config.board().contains(cell)", "cell.row < 99"));
    project
        .run("check")
        .assert(1, &["The frog is on the board", "down tick", ".course/failure.toml"]);
    project.run("replay .course/failure.toml").assert(1, &["the law `on-the-board` broke"]);

    project.write("src/game.rs", game.replace("state.score + 1", "state.score + 2"));
    project.run("check").assert(1, &["one-hop-from-home.toml", "score: 1 → 2", "course accept"]);
    project.run("accept").assert(0, &["one-hop-from-home.toml: accepted", "score: 1 → 2"]);
    // No law is against that score, but a property test of the project is.
    project.run("check").assert(1, &["`cargo test` passes. But", "a_tick_scores_at_most_one"]);

    project.write("src/game.rs", &game);
    project.run("accept replays/one-hop-from-home.toml").assert(0, &["score: 2 → 1"]);
    project.write("assets/frog.png", "no image");
    project.run("check").assert(1, &["assets/frog.png is damaged"]);
    project.write("src/game.rs", game + "fn");
    project.run("check").assert(2, &["does not compile", "src/game.rs"]);
    // So the command is not built from the game, and Windows lets it run beside an open lab.
    project.cargo("course").assert(0, &["cargo course web"]);
    Said::by(project.command("check").current_dir(project.root.join("tools")))
        .assert(2, &["src/game.rs"]);
}

#[test]
fn a_copy_of_each_game_passes_with_no_table_of_rules() {
    let student = Student::with_source();
    let simulation = course_pack::checks::mastery::simulation::EXERCISE;
    student.run("new ../nothing --from simulation").assert(2, &["no simulation yet"]);
    student.write(&simulation.file(), simulation.solution);
    student.write("crates/mastery/exercises/plan.md", "## What is the plan?\nInk spreads.");

    for game in ["tictactoe", "paddle", "breaker", "snake", "catch", "life", "simulation"] {
        let project = student.new_project(game, &format!("--from {game}"));
        assert_passes_its_tests(&project);
        for file in files_in(&project.root.join("src")) {
            let text = project.read(&format!("src/{file}"));
            assert!(
                ["Rules", ".rules", "Mistake"].iter().all(|it| !text.contains(it)),
                "{game}: {file}"
            );
        }
        assert_eq!(project.read("README.md").contains("Ink spreads."), game == "simulation");
    }
}

#[test]
fn two_snakes_is_a_copy_of_snake_in_which_only_the_games_own_files_changed() {
    let student = Student::with_source();
    let project = student.new_project("two-snakes", "--from snake");
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/two-snakes");
    let read = |file: &str| fs::read_to_string(example.join(file)).expect("it is in the example");
    let course = student.root.to_str().expect("the path is text");
    for file in [
        "Cargo.toml",
        ".cargo/config.toml",
        "tools/Cargo.toml",
        "tools/course.rs",
        "tools/serve.rs",
    ] {
        assert_eq!(project.read(file).replace(course, "../.."), read(file), "{file}");
    }
    for folder in ["src", "tests", "replays"] {
        fs::remove_dir_all(project.root.join(folder)).unwrap();
        for file in files_in(&example.join(folder)).map(|file| format!("{folder}/{file}")) {
            project.write(&file, read(&file));
        }
    }
    assert_passes_its_tests(&project);
}

fn files_in(folder: &Path) -> impl Iterator<Item = String> + use<'_> {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|it| it.path().is_file());
    files.filter_map(move |it| Some(it.path().strip_prefix(folder).ok()?.to_str()?.to_owned()))
}
