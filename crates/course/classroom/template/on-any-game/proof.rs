use lesson_kit::exercise::Proof;

use super::solution::State;
use super::{EXERCISE, check, solution, starter};

#[test]
fn the_check_is_sound() {
    Proof::new(&EXERCISE, check, starter::longest_rest, solution::longest_rest)
        .breaks("two ticks", |states| solution::longest_rest(states) + 1)
        // This passes the visible example, so only the hidden cases find it.
        .breaks("The longest rest", |states| states.windows(2).filter(|it| it[0] == it[1]).count())
        .right(with_two_counts)
        .done();
}

fn with_two_counts(states: &[State]) -> usize {
    let (mut now, mut longest) = (0, 0);
    for pair in states.windows(2) {
        now = if pair[0] == pair[1] { now + 1 } else { 0 };
        longest = longest.max(now);
    }
    longest
}
