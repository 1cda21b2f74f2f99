//! What a student's code has printed, by tick. It may print without end, so only so much is kept.

use std::collections::BTreeMap;

use lesson_kit::text;

use crate::Activity;

const MOST_LINES_A_TICK: usize = 20;
const LONGEST_LINE: usize = 200;
const MOST_LINES: usize = 100_000;

/// What one tick printed, with the keys that came after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    pub lines: Vec<String>,
    /// How many later lines are left out.
    pub more: u64,
}

#[derive(Default)]
pub(crate) struct Prints {
    by_tick: BTreeMap<u32, Printed>,
    lines_kept: usize,
    /// Whose prints come next. A tick that runs again, or on a copy, would only repeat itself.
    tick: Option<u32>,
    unfinished: Vec<u8>,
}

impl Prints {
    pub(crate) fn begin(&mut self, activity: Activity) {
        self.end_line_if_begun();
        self.tick = match activity {
            Activity::Starting => Some(self.clear_tick(0)),
            Activity::Tick(tick) => Some(self.clear_tick(tick)),
            Activity::Key(tick) => Some(tick),
            Activity::Previewing(_) | Activity::Drawing(_) | Activity::Recalling(_) => None,
        };
    }

    fn clear_tick(&mut self, tick: u32) -> u32 {
        self.lines_kept -= self.by_tick.remove(&tick).map_or(0, |old| old.lines.len());
        tick
    }

    pub(crate) fn add(&mut self, bytes: &[u8]) {
        for (place, piece) in bytes.split(|&byte| byte == b'\n').enumerate() {
            if place > 0 {
                self.end_line();
            }
            // A character has up to four bytes.
            let room = (4 * LONGEST_LINE).saturating_sub(self.unfinished.len());
            self.unfinished.extend(piece.iter().take(room));
        }
    }

    pub(crate) fn end_line_if_begun(&mut self) {
        if !self.unfinished.is_empty() {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.unfinished);
        let Some(tick) = self.tick else { return };
        let printed = self.by_tick.entry(tick).or_default();
        if printed.lines.len() == MOST_LINES_A_TICK {
            printed.more += 1;
            return;
        }
        let line = text::abridged(String::from_utf8_lossy(&line).trim_end(), LONGEST_LINE);
        printed.lines.push(text::printable(&line));
        self.lines_kept += 1;
        if self.lines_kept > MOST_LINES {
            self.lines_kept -= self.by_tick.pop_first().map_or(0, |(_, old)| old.lines.len());
        }
    }

    pub(crate) fn forget_after(&mut self, tick: u32) {
        let future = self.by_tick.split_off(&(tick + 1));
        self.lines_kept -= future.values().map(|old| old.lines.len()).sum::<usize>();
    }

    /// The last `count` ticks up to `tick` that printed anything, the newest first.
    pub(crate) fn up_to(&self, tick: u32, count: usize) -> Vec<(u32, Printed)> {
        self.by_tick
            .range(..=tick)
            .rev()
            .take(count)
            .map(|(&tick, it)| (tick, it.clone()))
            .collect()
    }
}
