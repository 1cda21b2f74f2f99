//! What the lab shows under `course lab`.

use bevy::prelude::KeyCode::{Escape, F6};
use bevy::prelude::Mut;
use lesson_kit::exercise::Recording;
use lesson_kit::lab_message::{ExerciseSheet, FromLab};
use session::live::{Change, Printed};
use session::{Opening, Place};
use snake::Snake;

use super::rig::Rig;
use crate::workbench::{Outbox, Workbench};

const FILE: &str = "format = 1\ngame = 'snake'\nscript = 'up tick*3'";

fn workbench(rig: &mut Rig) -> Mut<'_, Workbench> {
    rig.app.world_mut().resource_mut()
}

fn with_sheet(sheet: ExerciseSheet) -> Rig {
    let mut rig = Rig::playing("catch");
    rig.screen().follows_saves = true;
    workbench(&mut rig).sheet =
        Some(ExerciseSheet { id: "snake/crashes".into(), task: "Mind `tail`.".into(), ..sheet });
    rig.tap(&[F6]).frame(0);
    rig
}

fn messages(rig: &Rig) -> &[FromLab] {
    rig.app.world().resource::<Outbox>()
}

#[test]
fn a_plain_lab_has_no_exercise_panel() {
    assert!(!Rig::playing("snake").tap(&[F6]).frame(0).shown().contains("Exercise"));
}

#[test]
fn a_failure_offers_a_hint_and_its_shortest_game() {
    let recording = Some(Recording { replay: FILE.into(), tick: 3 });
    let mut rig = with_sheet(ExerciseSheet {
        headline: "A tail is safe.".into(),
        recording,
        has_more_hints: true,
        ..ExerciseSheet::default()
    });
    assert!(
        rig.shown().contains("Not true yet: A tail is safe.") && rig.shown().contains("Mind tail.")
    );

    rig.click("Hint").click("⏵ Show me").settle();
    assert_eq!((rig.script::<Snake>().as_str(), rig.report().tick), ("up tick*3", 3));
    assert_eq!(messages(&rig), [FromLab::Hint, FromLab::SwapIn("snake/crashes".into())]);
}

#[test]
fn changed_scenarios_are_shown_and_one_click_accepts_them() {
    let message = "But:\n    score: 1 → 2".to_owned();
    let mut rig = with_sheet(ExerciseSheet { message, can_accept: true, ..Default::default() });
    assert!(rig.shown().contains("score: 1 → 2"));
    assert_eq!(messages(rig.click("Accept these changes")), [FromLab::Accept]);
}

#[test]
fn a_pass_leads_on_even_from_the_menu() {
    let mut rig = with_sheet(ExerciseSheet {
        has_passed: true,
        next: Some("snake/draw".into()),
        ..ExerciseSheet::default()
    });
    rig.tap(&[Escape]).frame(0).click("Next: snake/draw");
    assert_eq!(messages(&rig), [FromLab::Next]);
}

#[test]
fn one_click_goes_to_the_first_tick_that_an_edit_changed() {
    let mut rig = with_sheet(ExerciseSheet::default());
    rig.open(Opening::file("", FILE).at(Place::End));
    workbench(&mut rig).news.change = Some(Change::From(2, Some("body".into())));
    assert_eq!(rig.click("Go to tick 2").report().tick, 2);
    assert!(!rig.shown().contains("Go to tick"));
}

#[test]
fn prints_stand_beside_their_tick() {
    let mut rig = with_sheet(ExerciseSheet::default());
    workbench(&mut rig).news.prints = vec![(7, Printed { lines: vec!["hello".into()], more: 3 })];
    assert!(rig.click("Prints").shown().contains("tick 7\nhello\n(and 3 more lines)"));
}
