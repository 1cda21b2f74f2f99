use state_core::Game;

use crate::wire::Name;

/// One job, and several ways to do it whose work can be counted.
pub struct Cost<G: Game> {
    /// The job, as a question or a task.
    pub job: &'static str,
    /// What grows, such as "snake length".
    pub size_is: &'static str,
    /// What is counted, such as "cells compared or hashed".
    pub work_is: &'static str,
    /// The sizes to plot, rising.
    pub sizes: &'static [usize],
    /// A game and a state of a given size.
    pub sample: fn(usize) -> (G, G::State),
    /// The size of the current game.
    pub size_of: fn(&G, &G::State) -> usize,
    /// The ways, the most expensive first.
    pub ways: Vec<Way<G>>,
}

/// One way to do a job.
pub struct Way<G: Game> {
    /// A word or two, such as "list".
    pub name: &'static str,
    /// Really does the job on this state, and returns the work that was counted.
    pub work: fn(&G, &G::State) -> u64,
}

/// The counts for one job.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct CostTable {
    /// See [`Cost::job`].
    #[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))]
    pub job: Name,
    /// See [`Cost::size_is`].
    #[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))]
    pub size_is: Name,
    /// See [`Cost::work_is`].
    #[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))]
    pub work_is: Name,
    /// The name of each way.
    #[cfg_attr(feature = "wire", serde(deserialize_with = "crate::wire::interned"))]
    pub ways: Vec<Name>,
    /// A size, and the work of each way at that size.
    pub rows: Vec<(usize, Vec<u64>)>,
}

impl<G: Game> Cost<G> {
    /// Counts every way on one state: its size, and the work of each.
    pub fn count(&self, game: &G, state: &G::State) -> (usize, Vec<u64>) {
        ((self.size_of)(game, state), self.ways.iter().map(|way| (way.work)(game, state)).collect())
    }

    /// Counts every way at every size.
    pub fn table(&self) -> CostTable {
        let samples = self.sizes.iter().map(|&size| (self.sample)(size));
        CostTable {
            job: self.job,
            size_is: self.size_is,
            work_is: self.work_is,
            ways: self.ways.iter().map(|way| way.name).collect(),
            rows: samples.map(|(game, state)| self.count(&game, &state)).collect(),
        }
    }
}
