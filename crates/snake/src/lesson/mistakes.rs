//! Five wrong rules that are easy to write.

use lesson_kit::Mistake;
use state_core::{Board, Cell, CellSet};

use crate::{Body, Snake, Turns};

pub(super) fn all() -> Vec<Mistake<Snake>> {
    vec![
        Mistake {
            name: "two-quick-keys",
            does: "Keeps one wish and compares each key with it, so two quick keys reverse the snake.",
            tempting: "The way last asked for feels like the way the snake is going, but it has not moved yet.",
            swap: |mut game| {
                game.config.turns = Turns::Latest;
                game.rules.may_replace =
                    |waiting, key, moving| key != waiting.unwrap_or(moving).opposite();
                game.rules.heading = |moving, wish| wish.unwrap_or(moving);
                game
            },
        },
        Mistake {
            name: "tail-always-solid",
            does: "Crashes into the tail, although it is leaving on this same tick.",
            tempting: "\"Is the target on the body?\" sounds like the whole question.",
            swap: |mut game| {
                game.rules.crashes = |board, body, target, _| {
                    !board.contains(target) || body.taken.contains(&target)
                };
                game
            },
        },
        Mistake {
            name: "tail-always-free",
            does: "Moves onto the tail even while growing, when the tail stays.",
            tempting: "It fixes the solid tail, and with a growth of 1 it never goes wrong.",
            swap: |mut game| {
                game.rules.crashes = |board, body, target, _| {
                    !board.contains(target)
                        || (body.taken.contains(&target) && target != body.tail())
                };
                game
            },
        },
        Mistake {
            name: "unbounded-queue",
            does: "Keeps every key, so the snake still obeys old keys long after they were pressed.",
            tempting: "Losing a key was the problem, so never losing one sounds like the solution.",
            swap: |mut game| {
                game.rules.queue_turn = |queue, key, _| queue.push_back(key);
                game
            },
        },
        Mistake {
            name: "set-rebuilt-every-tick",
            does: "Gives the right answers, but builds a new set for each one.",
            tempting: "A lookup in a set is one step, and the steps that build the set are easy to forget.",
            swap: |mut game| {
                game.rules.crashes = crashes_by_new_set;
                game
            },
        },
    ]
}

pub(super) fn crashes_by_new_set(board: Board, body: &Body, target: Cell, grows: bool) -> bool {
    let solid = body.order.len() - usize::from(!grows);
    let taken: CellSet = body.order.iter().copied().take(solid).collect();
    !board.contains(target) || taken.contains(&target)
}
