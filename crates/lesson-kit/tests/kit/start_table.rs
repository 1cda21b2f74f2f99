//! `[start]` for a state of any shape.

use std::collections::BTreeMap;

use lesson_kit::{Replay, StartTable, Timeline, text};
use serde::{Deserialize, Serialize};
use state_core::{Cell, CellSet, Dice};

use crate::blocks::{Blocks, Mode};
use crate::tally::replay;

fn refusal(start: &str) -> String {
    let file = format!("format = 1\ngame = 'simulation'\nscript = ''\n[start]\nrows = 1\n{start}");
    file.parse::<Replay<Blocks>>().expect_err("it is refused").to_string()
}

#[test]
fn only_the_fields_that_are_given_change() {
    let start = replay::<Blocks>("", "[start]\nMode = 'OVER'\npiece.at = [2, 3]").start().clone();
    let usual = replay::<Blocks>("", "").start().clone();
    assert_eq!((start.mode, start.piece.at), (Mode::Over, Cell::new(2, 3)));
    assert_eq!((start.piece.shape, start.filled), (usual.piece.shape, usual.filled));
}

#[test]
fn the_end_of_a_recording_can_be_the_start_of_another() {
    let mut timeline = Timeline::new(replay::<Blocks>("drop tick left drop tick*2", ""));
    timeline.jump(3);
    let recording = timeline.recording().to_string();
    let fields = recording.split_once("[expect]").unwrap().1;
    assert_eq!(
        replay::<Blocks>("", &format!("[start]{fields}")).start(),
        timeline.now().subject().state()
    );
}

#[test]
fn a_wrong_field_is_refused_by_its_name() {
    assert!(refusal("row = 2").contains("unknown field `row` (did you mean `rows`?)"));
    assert!(
        refusal("piece.shap = 2")
            .starts_with("line 6: `piece` cannot be used: unknown field `shap`")
    );
    assert!(
        refusal("mode = 'won'").starts_with("line 6: `mode` cannot be used: unknown variant `won`")
    );
    assert!(refusal("filled = [[true], []]").contains("row 1 is not as long as row 0"));
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
enum Phase {
    #[default]
    Idle,
    Charging {
        ticks: u8,
    },
    FlyingTo(Cell),
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Odd {
    phases: Vec<Phase>,
    phase: Phase,
    target: Option<Cell>,
    owners: BTreeMap<Cell, char>,
    names: BTreeMap<String, (f32, bool)>,
    cells: CellSet,
    dice: Option<Dice>,
}

#[test]
fn what_a_state_prints_reads_back() {
    let wanted = Odd {
        phases: vec![Phase::Idle, Phase::Charging { ticks: 3 }],
        phase: Phase::FlyingTo(Cell::new(1, 2)),
        target: None,
        owners: [(Cell::new(0, -1), 'x')].into(),
        names: [("7".to_owned(), (0.1, true)), ("seven".to_owned(), (2.0, false))].into(),
        cells: [Cell::new(4, 4)].into_iter().collect(),
        dice: Some(Dice::new(u64::MAX)),
    };
    let usual = Odd {
        phase: Phase::Charging { ticks: 1 },
        target: Some(Cell::new(1, 1)),
        ..Odd::default()
    };
    let table: StartTable = toml::from_str(&text::fields(&wanted).to_lowercase()).unwrap();
    assert_eq!(table.over(usual), Ok(wanted));
}
