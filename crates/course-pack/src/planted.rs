//! The bugs that the lessons' figures show, and that no menu lists.

use catch::{Action, Catch};
use lesson_kit::{Contents, Mistake, Miswiring};
use snake::Snake;
use state_core::paddle::{Paddle, wished_step};
use tictactoe_tracker::TicTacToe;

pub(crate) fn list(contents: &mut impl Contents) {
    contents.planted(vec![undo_forgets_the_counters()]);
    contents.planted(in_the_paddle_game());
    contents.planted::<Snake>(vec![Miswiring::InASet.mistake()]);
    contents.planted(vec![press_seen_twice()]);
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
        Miswiring::KeyActs.mistake(),
        Miswiring::OnlyHeld.mistake(),
        Mistake {
            name: "press-counted-twice",
            does: "Takes one step for the latest press, and another because its key is still down.",
            tempting: "A press and a held key look like two jobs, each with its own `if`.",
            swap: |mut game| {
                game.rules.wished_step = |presses, left, right| {
                    wished_step(presses, false, false) + wished_step(&[], left, right)
                };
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

fn press_seen_twice() -> Mistake<Catch> {
    Mistake {
        name: "press-seen-twice",
        does: "Leaves a pause in place for a second tick, as a frame with two ticks does.",
        tempting: "On a fast machine, no frame has two ticks.",
        swap: |mut game| {
            game.rules.spend = |wishes, mode, controls, action| {
                if action != Action::Pause {
                    catch::rules::spend(wishes, mode, controls, action);
                }
            };
            game
        },
    }
}
