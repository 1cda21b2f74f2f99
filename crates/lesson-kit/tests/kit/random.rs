//! The property checks can fail, and what they find is as short as it can be.

use lesson_kit::{Lesson, RandomPlay, panics};
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

use crate::tally::Tally;

fn random_play() -> RandomPlay<Tally> {
    RandomPlay::new(Just(Tally::default()))
}

#[test]
fn each_flaw_shrinks_to_its_shortest_script() {
    let found = Tally::mistakes().into_iter().map(|mistake| {
        let counterexample = random_play().find(Some(mistake.swap)).unwrap();
        assert!(counterexample.is_shortest && !counterexample.findings.is_empty());
        let script = &counterexample.replay.script;
        let presses = (0..=script.ticks()).flat_map(|tick| script.inputs_after(tick)).count() / 2;
        (mistake.name, presses, script.ticks())
    });
    assert_eq!(
        Vec::from_iter(found),
        [
            ("start", 0, 0),
            ("wish", 3, 2),
            ("decide", 2, 3),
            ("commit", 2, 2),
            ("law", 2, 2),
            ("leaps", 3, 3),
            ("no-floor", 1, 1)
        ]
    );
}

#[test]
fn a_search_that_gives_up_does_not_claim_the_shortest() {
    let leaps = Tally::mistakes().into_iter().find(|it| it.name == "leaps").unwrap();
    assert!(!random_play().search_budget(3).find(Some(leaps.swap)).unwrap().is_shortest);
}

#[test]
fn the_same_games_are_played_on_every_run() {
    let scripts = || Vec::from_iter(random_play().replays().map(|replay| replay.script));
    assert_eq!(scripts(), scripts());
    assert_eq!(scripts().len(), 300);
}

#[test]
fn a_game_that_breaks_its_own_laws_is_not_sound() {
    random_play().assert_sound();

    let no_floor = Tally::mistakes().pop().unwrap().swap;
    let flawed = RandomPlay::new(Just(no_floor(Tally::default())));
    let message = panics::catch(|| flawed.assert_sound()).unwrap_err().message;
    assert!(message.contains("the law `floor` broke") && message.contains("\"down tick\""));
}

#[test]
fn a_case_that_is_never_reached_is_named() {
    let failure = panics::catch(|| {
        random_play().assert_reaches(&[
            ("three", |_, step| step.after.count == 3),
            ("a thousand", |_, step| step.after.count == 1000),
        ]);
    });
    assert_eq!(failure.unwrap_err().message, "random play never reached: a thousand");
}

#[test]
fn proptest_itself_shrinks_a_game_and_shows_it_as_a_file() {
    let result = TestRunner::deterministic().run(&random_play(), |replay| {
        prop_assert!(replay.states().iter().all(|state| state.count < 2));
        Ok(())
    });
    let Err(TestError::Fail(_, replay)) = result else { panic!("no game counted to 2") };
    assert_eq!(replay.script.ticks(), 2, "{replay}");
    let shown: lesson_kit::Replay<Tally> = format!("{replay:?}").parse().unwrap();
    assert_eq!(shown.script, replay.script);
}
