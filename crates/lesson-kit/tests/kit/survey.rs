//! The steered search, and what it says that it never saw.

use std::path::Path;

use lesson_kit::{RandomPlay, Survey, panics};
use proptest::prelude::Just;

use crate::blocks::Blocks;
use crate::tally::Tally;

const SOURCE: &str = "tests/kit/blocks.rs";

fn survey<const PANICS: bool>(effort: usize) -> Survey<Blocks<PANICS>> {
    let play = RandomPlay::new(Just(Blocks::default())).search_budget(200);
    play.survey_with(Path::new(SOURCE), effort, &mut |_| {})
}

#[test]
fn a_short_search_names_all_that_hangs_on_a_full_row() {
    let survey = survey::<false>(1_500_000);
    let report = survey.to_string();
    for line in [
        "Situations never reached: `a row is cleared`.",
        "Fields that never changed: `rows`.",
        "Decisions never made: `Decision::Clear`.",
        "Keys that never mattered: `hold`.",
        "The shortest game in which a piece lands:\n\n    script    drop tick\n",
    ] {
        assert!(report.contains(line), "`{line}` is not in:\n{report}");
    }
    assert!(survey.way_to("a row is cleared").is_none());
    assert!(panics::catch(|| survey.assert_passed()).is_err());
}

#[test]
fn the_way_to_a_situation_ends_on_it() {
    let survey = survey::<false>(20_000_000);
    let states = survey.way_to("a row is cleared").unwrap().states();
    assert_eq!(states[states.len() - 2..].iter().map(|it| it.rows).collect::<Vec<_>>(), [0, 1]);
    survey.assert_passed();
}

#[test]
fn a_panic_behind_a_rare_event_is_found() {
    let report = survey::<true>(20_000_000).to_string();
    assert!(
        report.contains("clearing is not written yet") && report.contains("script = "),
        "{report}"
    );
}

#[test]
fn a_search_that_has_seen_everything_stops_early() {
    let survey = RandomPlay::new(Just(Tally::default())).survey();
    assert!(survey.to_string().contains("Fields that never changed: `_census`."), "{survey}");

    let survey = lesson_kit::paddle::random_play().survey_with(Path::new(""), 1 << 30, &mut |_| {});
    assert!(survey.to_string().starts_with("A search saw every field change"), "{survey}");
    assert!(survey.ticks() < 10_000);
}
