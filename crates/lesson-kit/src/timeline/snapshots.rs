use crate::{Lesson, Trial};

const MOST_SNAPSHOTS: usize = 1024;
const MOST_BYTES: usize = 32 << 20;

/// Copies of every `stride`th moment, taken before its inputs. When there are too many,
/// every second one is dropped.
#[derive(Clone)]
pub(super) struct Snapshots<G: Lesson> {
    /// Each with about how many bytes it takes. The first is the start, which always stays.
    kept: Vec<(Trial<G>, usize)>,
    stride: u32,
}

impl<G: Lesson> Snapshots<G> {
    pub(super) fn new(start: &Trial<G>) -> Self {
        Self { kept: vec![(start.snapshot(), start.bytes())], stride: 1 }
    }

    /// Keeps a copy of this moment, if one is due.
    pub(super) fn offer(&mut self, moment: &Trial<G>) {
        if !moment.ticks().is_multiple_of(self.stride) {
            return;
        }
        self.kept.push((moment.snapshot(), moment.bytes()));
        while self.is_crowded() {
            self.stride *= 2;
            self.kept.retain(|(kept, _)| kept.ticks().is_multiple_of(self.stride));
        }
    }

    /// The last one that comes before `tick`; for tick 0, the start.
    pub(super) fn before(&self, tick: u32) -> &Trial<G> {
        let earlier = self.kept.partition_point(|(kept, _)| kept.ticks() < tick);
        &self.kept[earlier.saturating_sub(1)].0
    }

    pub(super) fn forget_after(&mut self, tick: u32) {
        self.kept.retain(|(kept, _)| kept.ticks() <= tick);
        // The wide stride of a long history would make a short one slow to move about in.
        if self.kept.len() == 1 {
            self.stride = 1;
        }
    }

    fn is_crowded(&self) -> bool {
        let bytes: usize = self.kept.iter().map(|(_, bytes)| bytes).sum();
        self.kept.len() > MOST_SNAPSHOTS || (self.kept.len() > 2 && bytes > MOST_BYTES)
    }
}
