//! A running sum, and a second deque for the maximum.

use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct Chart {
    length: usize,
    /// The newest is at the front.
    samples: VecDeque<u32>,
    sum: u64,
    /// The samples that no newer one is larger than. They grow toward the back.
    peaks: VecDeque<u32>,
}

impl Chart {
    /// An empty chart, whose window holds `length` samples.
    pub fn new(length: usize) -> Chart {
        Chart { length, samples: VecDeque::new(), sum: 0, peaks: VecDeque::new() }
    }

    /// Adds the newest sample. If the window was full, the oldest leaves it.
    pub fn push(&mut self, sample: u32) {
        self.samples.push_front(sample);
        self.sum += u64::from(sample);
        // A smaller sample that leaves sooner can never be the maximum again.
        while self.peaks.front().is_some_and(|&peak| peak < sample) {
            self.peaks.pop_front();
        }
        self.peaks.push_front(sample);

        if self.samples.len() > self.length
            && let Some(oldest) = self.samples.pop_back()
        {
            self.sum -= u64::from(oldest);
            if self.peaks.back() == Some(&oldest) {
                self.peaks.pop_back();
            }
        }
    }

    /// The average of the samples in the window, or 0 if there are none.
    pub fn average(&self) -> f64 {
        self.sum as f64 / self.samples.len().max(1) as f64
    }

    /// The largest sample in the window, or 0 if there are none.
    pub fn maximum(&self) -> u32 {
        self.peaks.back().copied().unwrap_or(0)
    }
}
