use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Random numbers that replay: one seed gives the same rolls on every platform, in every release.
///
/// Keep the dice in the state, or make them from the state, and a game stays a function of its keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(SplitMix64);

impl Dice {
    /// Dice that have not been rolled yet.
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// A number from 0 to `sides - 1`; with no sides, 0.
    pub fn roll(&mut self, sides: usize) -> usize {
        // Scaled here, since `rand` does not promise that its ranges stay the same.
        ((u128::from(self.0.next_u64()) * sides as u128) >> 64) as usize
    }

    /// A number from 0 up to 1, which is never 1 itself.
    pub fn fraction(&mut self) -> f32 {
        // An `f32` holds 24 bits exactly.
        const STEPS: usize = 1 << 24;
        self.roll(STEPS) as f32 / STEPS as f32
    }

    /// One of the items, unless there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.roll(items.len()))
    }
}
