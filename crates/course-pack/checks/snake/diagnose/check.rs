//! `snake/diagnose`

use lesson_kit::Mistake;
use lesson_kit::exercise::{Check, Exercise, Kind};
use snake::{Body, Config, Snake, rules};
use state_core::{Cell, Dice, Direction};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "snake/diagnose",
    title: "Diagnose a bug from a player's report",
    hints: &[
        "The same turn is safe almost everywhere. Find three places where it kills, and write down the target and the \
         body of each, as numbers.",
        "Compare the target's two numbers with those of each cell of the body. A cell is `[column, row]`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: &[],
    shortcuts: &["course_pack"],
    kind: Kind::Alone,
};

/// Whether the bug kills a snake with this body and this target.
pub type Answer = fn(&[Cell], Cell) -> bool;

/// The bug to be explained.
pub fn planted() -> Mistake<Snake> {
    Mistake {
        name: "diagnose",
        does: "That is for you to find out.",
        tempting: "It is right on nearly every tick.",
        swap: |mut game| {
            game.rules.crashes = |board, body, target, grows| {
                let mirrored = Cell::new(target.row, target.column);
                !board.contains(target)
                    || (board.contains(mirrored) && rules::crashes(board, body, mirrored, grows))
            };
            game
        },
    }
}

/// Judges an answer.
pub fn check(check: &mut Check, answer: Answer) {
    let given = |(body, target): &(Vec<Cell>, Cell)| {
        format!("body    {body:?}\ntarget  {target:?}\n\nDoes the bug kill it?")
    };
    let mut quiz = check.quiz(
        moves(),
        [the_bug_kills, answer],
        |dies, (body, target)| dies(body, *target),
        given,
    );
    let kills = |(body, target): &(Vec<Cell>, Cell)| the_bug_kills(body, *target);
    let hint = "Your rule fits some deaths, and this is one more. What does it have in common with the player's?";
    quiz.claim("It predicts each death of a snake of 3 cells.", hint, |it| {
        it.0.len() == 3 && kills(it)
    });
    let hint = "Your rule is too wide. How does this move differ from one that kills?";
    quiz.claim("It predicts no death that does not happen.", hint, |it| !kills(it));
    let hint = "It is the same bug. Any cell of the body can matter.";
    quiz.claim("It predicts each death of a longer snake.", hint, |_| true);
    check.advise("The bug: it looks the target up with its column and its row swapped.".to_owned());
}

fn the_bug_kills(body: &[Cell], target: Cell) -> bool {
    let body =
        Body { order: body.iter().copied().collect(), taken: body.iter().copied().collect() };
    ((planted().swap)(Snake::default()).rules.crashes)(
        Config::default().board(),
        &body,
        target,
        true,
    )
}

/// Snakes that have wandered at random, the shortest first, with each free cell beside the head.
fn moves() -> Vec<(Vec<Cell>, Cell)> {
    let (board, mut dice, mut moves) = (Config::default().board(), Dice::new(0), Vec::new());
    let free_beside = |body: &[Cell]| {
        let cells = Direction::ALL.map(|way| body[0].neighbour(way));
        Vec::from_iter(cells.into_iter().filter(|it| board.contains(*it) && !body.contains(it)))
    };
    for length in [3, 3, 5, 9, 30] {
        for tail in board.cells() {
            let mut body = vec![tail];
            while let Some(&head) = dice.choose(&free_beside(&body)).filter(|_| body.len() < length)
            {
                body.insert(0, head);
            }
            moves.extend(free_beside(&body).into_iter().map(|target| (body.clone(), target)));
        }
    }
    moves
}
