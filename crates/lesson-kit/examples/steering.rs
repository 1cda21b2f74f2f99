//! Counts the ticks until a row of falling blocks is first full: with random keys, and steered.
//!
//! `cargo run -p lesson-kit --release --example steering`

#[path = "../tests/kit/blocks.rs"]
mod blocks;

use std::path::Path;

use blocks::{Blocks, Config};
use lesson_kit::RandomPlay;
use proptest::prelude::Just;

const SEEDS: u64 = 21;
const MOST_TICKS: usize = 1_000_000;

/// Clearing a row panics in this game, which ends the search.
fn steered(seed: u64) -> usize {
    let play = RandomPlay::new(Just(Blocks::<true>::default())).seeded(seed);
    play.search_budget(0).survey_with(Path::new(""), 1_000_000_000, &mut |_| {}).ticks()
}

/// Ticks after the end of a game are not counted.
fn random(seed: u64) -> usize {
    let play = RandomPlay::new(Just(Blocks::<false>(Config::default()))).seeded(seed);
    let play = play.games(usize::MAX).scripts(400, 3);
    let ticks =
        play.replays().flat_map(|replay| replay.ticks()).filter(|(before, after)| before != after);
    ticks.take(MOST_TICKS).take_while(|(_, after)| after.rows == 0).count()
}

fn main() {
    for (name, count) in [("steered", steered as fn(u64) -> usize), ("random keys", random)] {
        let mut counts = Vec::from_iter((0..SEEDS).map(count));
        counts.sort_unstable();
        let [least, median, most] = [0, counts.len() / 2, counts.len() - 1].map(|it| counts[it]);
        println!("{name:12} median {median}, from {least} to {most} (it stops at {MOST_TICKS})");
    }
}
