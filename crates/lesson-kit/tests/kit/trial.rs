//! A game under its laws, beside its twin, and with a panic in each place that one can be.

use lesson_kit::{Fault, Finding, Timeline, Trial, panics};

use crate::tally::{Tally, replay};

/// The moment at which a replay stops, and what is wrong there.
fn run(mistake: &str, script: &str) -> (Trial<Tally>, Vec<Finding>) {
    replay(script, &format!("mistake = '{mistake}'")).run()
}

fn said(findings: &[Finding]) -> Vec<String> {
    findings.iter().map(Finding::to_string).collect()
}

#[test]
fn a_run_stops_at_the_first_bad_tick_and_names_the_law_and_the_field() {
    assert_eq!(
        said(&run("no-floor", "tick*2 down tick*9").1),
        [
            "tick 3: the law `floor` broke: it is -1. This should hold: It is never negative.",
            "tick 3: `count` is -1, but in the correct game it is 0"
        ]
    );
}

#[test]
fn a_mistake_that_is_never_provoked_is_not_a_finding() {
    let (end, findings) = run("no-floor", "up down tick*2");
    assert_eq!((end.ticks(), findings), (2, Vec::new()));
}

#[test]
fn expect_is_checked_at_the_end() {
    let findings = |expect| said(&replay::<Tally>("up tick*2", expect).run().1);
    assert_eq!(findings("expect.count = 2"), ["tick 2: `count` is 1, but [expect] says 2"]);
    assert_eq!(findings("expect.count = 1.000002").len(), 1);
    assert_eq!(findings("expect.count = 1.0000009").len(), 0);
}

#[test]
fn a_panic_in_a_rule_is_a_finding_and_leaves_the_last_good_state() {
    for (mistake, message, tick, count) in [
        ("start", "Start tripped", 0, 0),
        ("wish", "Wish tripped", 2, 2),
        ("decide", "Decide tripped", 3, 2),
        ("commit", "Commit tripped", 2, 1),
    ] {
        let (end, findings) = run(mistake, "up up tick*2 up tick*5");
        let Finding { tick: found_at, fault: Fault::Panic(panic) } = &findings[0] else {
            panic!("{mistake}: {findings:?}");
        };
        assert_eq!((panic.message.as_str(), *found_at), (message, tick));
        assert!(panic.place.contains("tally.rs:"), "{panic}");
        assert_eq!(end.subject().state().count, count, "{mistake}");
    }
}

#[test]
fn a_panic_in_a_restart_is_a_finding_too() {
    let (end, findings) =
        replay::<Tally>("restart tick", "mistake = 'start'\nstart.count = 7").run();
    assert!(said(&findings)[0].starts_with("tick 1: a rule panicked: Start tripped"));
    assert_eq!(end.subject().state().count, 7);
}

#[test]
fn a_law_that_panics_is_broken() {
    let said = said(&run("law", "up up tick*5").1);
    assert!(
        said[0].starts_with("tick 2: the law `floor` broke: checking it panicked: Law tripped")
    );
}

#[test]
fn a_rest_keeps_a_broken_law_of_states_but_not_one_of_steps() {
    let laws_broken = |mistake: &str, script| {
        let mut timeline =
            Timeline::new(replay::<Tally>(script, &format!("mistake = '{mistake}'")));
        timeline.jump(timeline.end());
        timeline.now().findings().iter().filter(|it| matches!(it.fault, Fault::Law { .. })).count()
    };
    assert_eq!(laws_broken("no-floor", "down tick*2"), 1);
    assert_eq!(laws_broken("leaps", "up up up tick*3"), 1);
    assert_eq!(laws_broken("leaps", "up up up tick*4"), 0);
}

#[test]
fn catching_panics_can_be_nested() {
    let outer = panics::catch(|| {
        let inner = panics::catch(|| panic!("inner")).unwrap_err();
        panic!("after {}", inner.message)
    });
    assert_eq!(outer.unwrap_err().message, "after inner");
}
