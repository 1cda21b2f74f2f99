//! `snake/reversal-guard`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use snake::{Snake, rules};
use state_core::Direction;

use crate::checks::snake::shared::{LIBRARY, RULE, SHORTCUTS, random_play};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/reversal-guard",
    title: "Guard the tick against reversing",
    hints: &[
        "There are three cases: no wish, a wish to go straight back, and any other wish.",
        "Two of the three have the same answer, `moving`. A `match` with a guard separates \
         them: `Some(way) if ... => way`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// Lets a reversal reach the tick whenever no other wish does. The usual keys never do, so they
/// would hide a missing guard. With a correct guard, the game goes exactly as before.
pub fn with_careless_keys(mut game: Snake) -> Snake {
    game.rules.may_replace = |waiting, key, moving| waiting.is_none() || key != moving.opposite();
    game.rules.next_turn = |queue, moving| {
        let reversal = queue.iter().copied().find(|&wish| wish == moving.opposite());
        rules::next_turn(queue, moving).or(reversal)
    };
    game
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Snake>) {
    let wishes = || Direction::ALL.into_iter().map(Some).chain([None]);
    let mut quiz = check.quiz(
        Direction::ALL.into_iter().flat_map(|way| wishes().map(move |wish| (way, wish))).collect(),
        [rules::heading, swap(Snake::default()).rules.heading],
        |rule, &(moving, wish)| rule(moving, wish),
        |(moving, wish)| format!("moving = {moving:?}, wish = {wish:?}"),
    );
    let hint = "A snake never stops. With `None`, the answer is `moving`.";
    quiz.claim("With no wish it continues straight ahead.", hint, |(_, wish)| wish.is_none());
    let hint = "Only one of the four wishes is refused: `moving.opposite()`. Return any other.";
    quiz.claim("A turn is obeyed, and so is straight ahead.", hint, |&(moving, wish)| {
        wish != Some(moving.opposite())
    });
    let hint = "If the wish is `moving.opposite()`, whichever way that is, return `moving`.";
    quiz.claim("A wish to go straight back is refused, and it continues.", hint, |_| true);
    check.games("Which way was it moving, and what was the wish?", &random_play(), swap);
}
