//! From `course pack`, through a student's checkout, to grades.

use std::fs;

use crate::marking::row;
use crate::student::{Said, Student};

const FOLDER: &str = "crates/week-5/checks/week_5/chart";
const ANSWER: &str = "crates/week-5/exercises/chart.rs";
/// It forgets that some boards wrap, which only the hidden check tries.
const NEARLY: &str = "let is_inside = config.board().contains(state.body.head().neighbour(heading)); \
    rules::plan(config, state, if is_inside { heading } else { state.direction }, crashes)";

#[test]
fn the_round_trip() {
    let checkout = Student::with_source();
    let pack = checkout.empty_folder("week-5");
    checkout.run("pack ../week-5 --exercise fence").assert(0, &["Keep it private"]);
    // As if the pack had had this name before the course had `timers/chart`.
    let files = parcel::read_all(&pack.root, |path| path.starts_with("crates/")).unwrap();
    fs::remove_dir_all(pack.root.join("crates")).unwrap();
    for (path, bytes) in files {
        let text = String::from_utf8(bytes).unwrap();
        pack.write(&path.replace("fence", "chart"), text.replace("fence", "chart"));
    }
    pack.cargo("test --profile course --package week-5 --lib").assert(0, &["1 passed"]);
    let solution = pack.read(&format!("{FOLDER}/solution.rs"));

    // The solution gets out neither by name nor as a copy.
    let (file, check) = (format!("{FOLDER}/check.rs"), pack.read(&format!("{FOLDER}/check.rs")));
    pack.write(&file, format!("{check}\nmod copy {{ {solution} }}"));
    pack.cargo("course handout").assert(2, &["check.rs holds code of"]);
    pack.write(&file, format!("{check}\npub fn peek() {{ _ = super::solution::plan; }}"));
    pack.cargo("course handout").assert(2, &["must use nothing of solution.rs"]);
    pack.write(&file, check);
    let (file, starter) =
        (format!("{FOLDER}/starter.rs"), pack.read(&format!("{FOLDER}/starter.rs")));
    pack.write(&file, format!("{starter}// {}", solution.replace('\n', "\n// ")));
    pack.cargo("course handout").assert(2, &["starter.rs holds code of"]);
    pack.write(&file, format!("//! The task.\n{solution}"));
    pack.cargo("course handout").assert(2, &["A proof fails"]);
    pack.write(&format!("{FOLDER}/proof.rs"), "");
    pack.cargo("course handout").assert(2, &["the starter of week-5/chart passes"]);
    pack.write(&file, starter);
    pack.cargo("course handout").assert(0, &["is still the example", "solution.rs (empty)"]);
    for (file, bytes) in parcel::read_all(&pack.root.join("week-5.zip"), |_| true).unwrap() {
        let text = String::from_utf8(bytes).unwrap();
        let secrets = ["meets_a_wall", "beside_the_solution", "forgets_wrapping"];
        assert!(!secrets.iter().any(|it| text.contains(it)), "{file}");
    }

    let student = &checkout;
    student.run("add ../week-5/week-5.zip").assert(0, &["New exercises:\n  week-5/chart"]);
    let starter = student.read(ANSWER);
    let watch = student.start("watch");
    watch.wait_for("Waiting for a save");
    student
        .write(ANSWER, starter.replace("todo!()", "rules::plan(config, state, heading, crashes)"));
    watch.wait_for("cargo course lab --with week-5/chart --replay");
    watch.type_line("h");
    watch.wait_for("Look at the cell that `heading` leads to");
    student.write(ANSWER, starter.replace("todo!()", NEARLY));
    watch.wait_for("week-5/chart: passed");
    drop(watch);
    let report = student.run("report timers/chart week-5").json().to_string();
    assert_eq!(report.matches(r#""status":"passed""#).count(), 1, "{report}");
    student.run("solution chart").assert(2, &["only your teacher"]);

    let [class, marks] = ["class", "marks"].map(|it| checkout.empty_folder(it));
    class.write("nearly/chart.rs", student.read(ANSWER));
    class.write("right/chart.rs", solution + "// Mine.");
    class.write("right/crashes.rs", crate::student::CRASHES.solution);
    // The first starter is no second answer, though the teacher has changed it since.
    class.write("right/old/chart.rs", &starter);
    pack.write(&format!("{FOLDER}/starter.rs"), starter + "fn _more() {}");
    class.write("assignment.toml", "[points]\nweek-5 = 3\ncrashes = 1");
    let mark = "mark ../class --out ../marks --assignment ../class/assignment.toml";
    student.run(mark).assert(2, &["has no hidden checks"]);
    let pages = ["1", "4711"].map(|seed| {
        pack.cargo(&format!("course {mark} --seed {seed}")).assert(0, &["Checked before: 0"]);
        assert!(
            row(&marks, "nearly").starts_with("nearly,0,")
                && row(&marks, "right").starts_with("right,4,")
        );
        marks.read("feedback/nearly.html")
    });
    assert!(
        pages.iter().all(|page| page.contains("wrap = true") && page.contains("The correct game"))
    );
    assert_ne!(pages[0], pages[1], "the seed chooses the games");

    let file = format!("{FOLDER}/hidden.rs");
    let typo =
        "|config, state, _, crashes| solution::plan(config, state, state.direction, crashes)";
    pack.write(&file, pack.read(&file).replace("solution::plan", typo));
    pack.cargo(&format!("course {mark}")).assert(2, &["solution of week-5/chart does not pass"]);
}

#[test]
fn a_pack_can_be_on_the_teacher_s_own_game() {
    let checkout = Student::with_source();
    let game = checkout.new_project("frog", "");
    let pack = checkout.empty_folder("week-5");
    Said::by(checkout.command("pack ../week-5 --on").arg(&game.root)).assert(0, &[]);
    checkout.run("pack ../week-5").assert(2, &["is a pack already"]);
    checkout.run("pack ../week-5 --exercise crashes").assert(2, &["snake/crashes has that name"]);
    checkout.run("pack ../week-5 --exercise second").assert(0, &[]);
    pack.cargo("test --profile course --package week-5 --lib").assert(0, &["2 passed"]);
    pack.cargo("course handout").assert(0, &["crates/frog/src/game.rs"]);

    checkout.run("add ../week-5/week-5.zip").assert(0, &["week-5/example", "week-5/second"]);
    let solution = pack.read("crates/week-5/checks/week_5/second/solution.rs");
    checkout.write("crates/week-5/exercises/second.rs", solution);
    checkout.run("check second").assert(0, &["visible checks"]);
}

#[test]
fn a_pack_has_only_the_paths_that_it_needs() {
    let checkout = Student::with_source();
    let pack = checkout.empty_folder("week-5");
    checkout.run("pack ../week-5 --on catch").assert(0, &[]);
    let manifest = pack.read("Cargo.toml");
    let with_a_path = manifest.lines().filter(|line| line.contains("path = \"../"));
    let mut names = Vec::from_iter(with_a_path.filter_map(|line| line.split(' ').next()));
    names.sort();
    assert_eq!(names.join(" "), "catch course course-pack lesson-kit pack-macros state-core");
}

#[test]
fn a_pack_is_refused_a_place_or_a_name_that_would_go_wrong() {
    let checkout = Student::with_source();
    for (line, why) in [
        ("pack week-5", "inside the checkout"),
        ("pack ../snake", "a crate is called `snake`"),
        ("pack ../live", "a crate is called `live`"),
        ("pack ../week-6 --on snak", "did you mean `snake`?"),
        ("pack ../week-6 --exercise Big_One", "try `big-one`"),
        ("pack ../week-6 --exercise update-score", "\"update\" in its name"),
        ("handout", "a pack of your own"),
    ] {
        checkout.run(line).assert(2, &[why]);
    }
    assert!(!fs::exists(checkout.root.with_file_name("week-6")).unwrap());
}
