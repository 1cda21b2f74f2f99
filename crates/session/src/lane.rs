//! The keys around the displayed moment, each with its place between the ticks and its fate.

use lesson_kit::{Button, Lesson, Outcome, Timeline};
use serde::{Deserialize, Serialize};
use state_core::Input;

/// A drag over Life's board presses dozens of cells between two ticks. After this many, a press is
/// shown only if its fate is a new one.
const ALWAYS_SHOWN: usize = 3;
/// How many presses back to look for one that is still down, or still waiting.
const LOOK_BACK: usize = 64;
const PARTS_OF_HISTORY: u64 = 240;

/// A stretch of history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub first_tick: u32,
    pub last_tick: u32,
    pub strokes: Vec<Stroke>,
    /// How many inputs there are in each equal part of all history.
    pub activity: Vec<usize>,
}

/// One press. Its times count ticks, so 3.5 is between tick 3 and tick 4.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub word: String,
    pub down: f32,
    /// If a tick passed while it was down: when it came up, or else where history ends.
    pub held_until: Option<f32>,
    /// It has none until history has been played that far.
    pub outcome: Option<Outcome>,
    /// How many later presses before the same tick, all with this outcome, are left out.
    pub more: usize,
}

struct Press<Key> {
    button: Button<Key>,
    down: u32,
    up: Option<u32>,
    outcome: Option<Outcome>,
}

impl Lane {
    /// The displayed moment stands three quarters of the way along, where history allows.
    pub(crate) fn of<G: Lesson>(timeline: &Timeline<G>, span: u32) -> Self {
        if span == 0 {
            return Self::default();
        }
        let (now, end) = (timeline.now().ticks(), timeline.end());
        let last_tick = (now + span.div_ceil(4)).min(end + span.div_ceil(8)).max(span);
        let first_tick = last_tick - span;

        let mut presses = known_presses(timeline, first_tick, last_tick);
        add_unplayed_presses(&mut presses, timeline, last_tick);
        let gaps = presses.chunk_by(|a, b| a.down == b.down);
        let mut strokes: Vec<Stroke> = gaps.flat_map(|gap| strokes::<G>(gap, end)).collect();
        strokes.retain(|stroke| stroke.last_moment() > first_tick as f32);
        Self { first_tick, last_tick, strokes, activity: activity(timeline) }
    }
}

impl Stroke {
    fn last_moment(&self) -> f32 {
        let used = match self.outcome {
            Some(Outcome::Committed(tick)) => tick as f32,
            _ => self.down,
        };
        self.held_until.unwrap_or(used).max(used)
    }
}

fn known_presses<G: Lesson>(timeline: &Timeline<G>, first: u32, last: u32) -> Vec<Press<G::Key>> {
    let all = timeline.keystrokes();
    let [from, to] = [first, last].map(|tick| all.partition_point(|it| it.down < tick));
    let press = |place: usize| {
        let it = all[place];
        // As the Wishes panel does, it tells what has become of a press by the displayed moment.
        let outcome = if timeline.is_waiting(place) { Outcome::Queued } else { it.outcome };
        Press { button: it.button, down: it.down, up: it.up, outcome: Some(outcome) }
    };
    (from.saturating_sub(LOOK_BACK)..to).map(press).collect()
}

fn add_unplayed_presses<G: Lesson>(
    presses: &mut Vec<Press<G::Key>>,
    timeline: &Timeline<G>,
    last: u32,
) {
    for tick in timeline.judged() + 1..last {
        for input in timeline.replay().script.inputs_after(tick) {
            match input {
                Input::Press(button) => {
                    presses.push(Press { button, down: tick, up: None, outcome: None });
                }
                Input::Release(button) => {
                    if let Some(press) = presses.iter_mut().rfind(|it| it.button == button) {
                        press.up.get_or_insert(tick);
                    }
                }
            }
        }
    }
}

/// The presses between two ticks, spread evenly, since history keeps only their order.
fn strokes<G: Lesson>(gap: &[Press<G::Key>], end: u32) -> impl Iterator<Item = Stroke> {
    let groups = grouped_by_fate(gap);
    let shown = groups.len();
    (1..).zip(groups).map(move |(place, (press, more))| Stroke {
        word: press.button.word::<G>(),
        down: press.down as f32 + place as f32 / (shown + 1) as f32,
        held_until: Some(press.up.unwrap_or(end))
            .filter(|&up| up > press.down)
            .map(|up| up as f32 + 0.5),
        outcome: press.outcome,
        more,
    })
}

/// Each press to show, with how many later ones it stands for.
fn grouped_by_fate<Key>(gap: &[Press<Key>]) -> Vec<(&Press<Key>, usize)> {
    let (first, rest) = gap.split_at(gap.len().min(ALWAYS_SHOWN));
    let mut groups = Vec::from_iter(first.iter().map(|press| (press, 0)));
    for press in rest {
        match groups.iter_mut().rfind(|(shown, _)| shown.outcome == press.outcome) {
            Some((_, more)) => *more += 1,
            None => groups.push((press, 0)),
        }
    }
    groups
}

fn activity<G: Lesson>(timeline: &Timeline<G>) -> Vec<usize> {
    let (inputs, gaps) = (timeline.replay().script.inputs(), u64::from(timeline.end()) + 1);
    let parts = PARTS_OF_HISTORY.min(gaps);
    let before = |part| inputs.partition_point(|&(tick, _)| u64::from(tick) < part * gaps / parts);
    (0..parts).map(|part| before(part + 1) - before(part)).collect()
}
