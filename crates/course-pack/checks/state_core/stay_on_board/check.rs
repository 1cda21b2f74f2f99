//! `state-core/stay-on-board`

use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};
use lesson_kit::paddle::random_play;
use state_core::paddle::{Paddle, moved_paddle};

use crate::checks::state_core::shared::{LIBRARY, RULE, SHORTCUTS, USUAL_WIDTH, WIDTHS, columns};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "state-core/stay-on-board",
    title: "Keep the paddle on the board",
    hints: &[
        "Compute where the paddle would go, and only then ask whether it may.",
        "A row of `width` columns ends at `width - 1`. Limit `paddle + step` with \
         `number.clamp(low, high)`, which includes both ends.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

struct Wish {
    paddle: i32,
    step: i32,
    width: i32,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Paddle>) {
    let mut quiz = check.quiz(
        all_wishes(),
        [moved_paddle, swap(Paddle::default()).rules.moved_paddle],
        |rule, it| rule(it.paddle, it.step, it.width),
        |Wish { paddle, step, width }| format!("paddle = {paddle}, step = {step}, width = {width}"),
    );
    // On the usual row: whether it is a wish to go from one of these columns to one of those.
    let goes = |it: &Wish, from: &[i32], to: &[i32]| {
        it.width == USUAL_WIDTH && from.contains(&it.paddle) && to.contains(&(it.paddle + it.step))
    };
    let open = [2, 3, 4, 5, 6, 7];

    let hint = "Return the new column, which is `paddle + step`.";
    quiz.claim("Away from the ends it takes the step.", hint, |it| goes(it, &open, &open));
    let hint = "Column 0 is the first, and the paddle may stand on it. There is no column -1.";
    quiz.claim("At the left end, a step left leaves it there.", hint, |it| goes(it, &[0], &[-1]));
    let hint = "Ten columns are numbered 0 to 9, and the paddle may stand on the last.";
    quiz.claim("At the right end, a step right leaves it there.", hint, |it| goes(it, &[9], &[10]));
    let hint = "Only the centre has to stay on the board. Columns 0 and `width - 1` are on it.";
    quiz.claim("It can reach an end.", hint, |it| goes(it, &[1, 2, 7, 8], &[0, 1, 8, 9]));
    let hint = "Ask whether the new column is allowed, not whether the old one is at a wall.";
    quiz.claim("At an end it can stay or leave.", hint, |it| it.width == USUAL_WIDTH);
    let hint = "Not every row is ten columns wide. The last column is `width - 1`.";
    quiz.claim("The row may have any width.", hint, |_| true);
    check.games(hint, &random_play(), swap);
}

fn all_wishes() -> Vec<Wish> {
    let mut all = Vec::new();
    for width in WIDTHS {
        for step in [1, -1, 0] {
            all.extend(columns(width).into_iter().map(|paddle| Wish { paddle, step, width }));
        }
    }
    all
}
