//! The limit on cost that the tracker's rules share.

use lesson_kit::exercise::{Check, costs_little};
use tictactoe_tracker::{Play, Player, Tracker, rules};

use super::shared::play;

/// Odd, so that there is a centre.
const SIZE: usize = 1001;
/// A cell is on four lines at most. The rest is room for answers that ask twice.
const MOST_WORK: u64 = 16;
/// Nothing can count a loop over plain numbers. On this board, one does not end so many calls.
const HUGE: usize = 500_000;
const CALLS: usize = 6000;

/// `job` is cheap for either player and every kind of cell, whether the lines are nearly empty or
/// full. It is given the counters of a very large board, and a play that they hold.
pub(super) fn check(check: &mut Check, job: impl Fn(&mut Tracker, Play)) {
    let hint = "Do not go through every line, or copy the tracker. `play` says which lines matter.";
    let says = "A large board costs no more than a small one.";
    check.example(says, hint, || {
        for cell in [(1, 2), (0, 0), (0, SIZE - 1), (SIZE / 2, SIZE / 2)] {
            for player in [Player::X, Player::O] {
                for marks in [1, SIZE - 1, SIZE] {
                    let (mut tracker, play) = (Tracker::new(SIZE), play(SIZE, player, cell));
                    (0..marks).for_each(|_| rules::record(&mut tracker, play));
                    let given =
                        format!("On a board of size 1,001, for {play} with {marks} in its row");
                    costs_little(&given, MOST_WORK, "lines or counters", || {
                        job(&mut tracker, play);
                    })?;
                }
            }
        }
        Ok(())
    });

    let notes = check.clone();
    check.huge_example(says, hint, || {
        notes.begin_case(|| {
            format!("{CALLS} calls on a board of size {HUGE}, where any loop shows")
        });
        let (mut tracker, play) = (Tracker::new(HUGE), play(HUGE, Player::X, (HUGE / 2, HUGE / 2)));
        for _ in 0..CALLS {
            rules::record(&mut tracker, play);
            job(&mut tracker, play);
        }
        Ok(())
    });
}
