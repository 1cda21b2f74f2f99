//! The bugs that the lessons' figures show, and that no menu lists.

use lesson_kit::{Contents, Mistake};
use snake::Snake;
use state_core::paddle::{Paddle, Side, wished_step};
use tictactoe_tracker::TicTacToe;

pub(crate) fn list(contents: &mut impl Contents) {
    contents.planted(vec![undo_forgets_the_counters()]);
    contents.planted(in_the_paddle_game());
    contents.planted(vec![keys_in_a_set()]);
}

fn undo_forgets_the_counters() -> Mistake<TicTacToe> {
    Mistake {
        name: "undo-forgets-counters",
        does: "Takes a mark off the board, and leaves it in the counters.",
        tempting: "The board looks right.",
        swap: |mut game| {
            game.rules.undo = |_, _| {};
            game
        },
    }
}

fn in_the_paddle_game() -> Vec<Mistake<Paddle>> {
    vec![
        Mistake {
            name: "every-press-moves",
            does: "Moves one column for each press, however many come before a tick.",
            tempting: "It works if you press slowly.",
            swap: |mut game| {
                game.rules.wished_step = |presses, _, _| {
                    presses.iter().map(|&side| if side == Side::Left { -1 } else { 1 }).sum()
                };
                game
            },
        },
        Mistake {
            name: "only-held-keys",
            does: "Asks only which keys are down at the tick, so a quick tap is lost.",
            tempting: "It works if you hold the key.",
            swap: |mut game| {
                game.rules.wished_step = |_, left, right| wished_step(&[], left, right);
                game
            },
        },
        Mistake {
            name: "no-walls",
            does: "Obeys a step that leaves the row.",
            tempting: "It works in the middle of the row.",
            swap: |mut game| {
                game.rules.moved_paddle = |paddle, step, _| paddle + step;
                game
            },
        },
    ]
}

fn keys_in_a_set() -> Mistake<Snake> {
    Mistake {
        name: "keys-in-a-set",
        does: "Takes quick presses in a fixed order, and not in the order they came.",
        tempting: "Asking about each of the four keys in turn is the shortest code.",
        swap: |mut game| {
            game.rules.queue_turn = |queue, key, limit| {
                snake::rules::queue_turn(queue, key, limit);
                queue.make_contiguous().sort_unstable();
            };
            game
        },
    }
}
