//! The whole process of the game. Each rule that it calls is in `rules.rs`, under the same name.

use std::collections::BTreeSet;

use state_core::{Cell, Fate, Game, Input, Law, Queue};

use crate::state::{picture, population};
use crate::{Decision, Life, State, laws};

const GLIDER: [Cell; 5] =
    [Cell::new(1, 0), Cell::new(2, 1), Cell::new(0, 2), Cell::new(1, 2), Cell::new(2, 2)];

impl Game for Life {
    type State = State;
    type Key = Cell;
    type Wishes = Queue<Cell>;
    type Decision = Decision;

    fn start(&self) -> State {
        State::new(self.config.board(), GLIDER)
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Cell>, input: Input<Cell>) -> Fate {
        let Input::Press(cell) = input else { return Fate::Dropped("only presses count") };
        if !self.config.board().contains(cell) {
            return Fate::Dropped("that cell is off the board");
        }
        // Every tick empties this queue, so it needs no limit.
        wishes.keep(cell, usize::MAX)
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Cell>) -> Decision {
        let presses = wishes.take_all();
        if presses.is_empty() {
            Decision::Advance(self.next_generation(&state.cells))
        } else {
            // Time stops while the player draws, or half a drawing would die.
            Decision::Toggle(cancel_pairs(presses))
        }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Toggle(cells) => {
                for cell in cells {
                    state.cells.set(cell, !state.is_alive(cell));
                }
            }
            Decision::Advance(next) => {
                state.cells = next;
                state.generation += 1;
            }
        }
        state.population = population(&state.cells);
    }

    fn picture(&self, state: &State) -> String {
        picture(&state.cells)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }
}

/// The cells that were pressed an odd number of times.
fn cancel_pairs(presses: Vec<Cell>) -> Vec<Cell> {
    let mut odd = BTreeSet::new();
    for cell in presses {
        if !odd.remove(&cell) {
            odd.insert(cell);
        }
    }
    odd.into_iter().collect()
}
