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
}
