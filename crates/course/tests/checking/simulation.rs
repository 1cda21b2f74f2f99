//! A student's own simulation: what its check never saw, its scenarios and its replays.

use crate::student::Student;

const ANSWER: &str = "crates/mastery/exercises/simulation.rs";
const SCENARIO: &str = "crates/mastery/exercises/replays/nearly-full.toml";
const FAILURE: &str = ".course/failures/mastery-simulation.toml";

/// Falling blocks, so wide that no search fills a row, with a panic where one is cleared.
fn blocks() -> String {
    let source = include_str!("../../../lesson-kit/tests/kit/blocks.rs");
    let source = source
        .replace("pub(crate)", "pub")
        .replace("width: 10, height: 20", "width: 30, height: 6");
    source + "pub type MyGame = Blocks<true>;"
}

#[test]
fn what_was_never_reached_is_advice_until_a_scenario_reaches_it() {
    let student = Student::with_source();
    student.write(ANSWER, blocks());
    let never = ["passed", "`a row is cleared`", "`rows`", "`Decision::Clear`", "mattered: `hold`"];
    student.run("check simulation").assert(0, &never);

    let row =
        |is_filled: fn(usize) -> bool| format!("{:?}", Vec::from_iter((0..30).map(is_filled)));
    let rows = [vec![row(|_| false); 5], vec![row(|column| !(13..17).contains(&column))]].concat();
    let start = format!("[start]\npiece.shape = 0\nfilled = [{}]", rows.join(", "));
    student.write(SCENARIO, format!("format = 1\ngame = 'simulation'\nscript = 'tick'\n{start}"));
    assert_eq!(student.status("mastery/simulation"), "failed", "a new scenario is checked at once");
    student
        .run("check simulation")
        .assert(1, &["clearing is not written yet", "drop tick*2", FAILURE]);

    student.run(&format!("replay {FAILURE}")).assert(1, &["tick 2", "clearing is not written yet"]);
    student.run(&format!("replay {SCENARIO} --json")).assert(0, &["{\"tick\": 1, \"state\""]);
    student.write(SCENARIO, "format = 1\ngame = 'simulation'\nscript = 'dorp'");
    student.run(&format!("replay {SCENARIO}")).assert(2, &["line 3", "did you mean `drop`?"]);
    student.run("check simulation").assert(1, &["replays/nearly-full.toml: line 3"]);
}
