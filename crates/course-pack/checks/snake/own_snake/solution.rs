//! All of Snake in one file. It is one design of many.

use std::collections::VecDeque;

use lesson_kit::BlackBox;
use state_core::{Board, Cell, Direction, Fate, Game, Input, Law, Queue, require};

const MOST_PRESSES: usize = 4;

pub fn new_game(board: Board, meals: Vec<Cell>) -> BlackBox<Direction> {
    BlackBox::of(Snake { board, meals })
}

struct Snake {
    board: Board,
    meals: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
struct State {
    /// Head first.
    body: VecDeque<Cell>,
    moving: Direction,
    /// The first is the food.
    meals: VecDeque<Cell>,
    has_crashed: bool,
}

#[derive(Clone, Debug)]
enum Decision {
    Crash,
    Move { heading: Direction, target: Cell, eats: bool },
}

impl Game for Snake {
    type State = State;
    type Key = Direction;
    type Wishes = Queue<Direction>;
    type Decision = Decision;

    fn start(&self) -> State {
        let body = VecDeque::from([Cell::new(2, 0), Cell::new(1, 0), Cell::new(0, 0)]);
        let meals = VecDeque::from(self.meals.clone());
        let mut state = State { body, moving: Direction::Right, meals, has_crashed: false };
        serve_food(&mut state);
        state
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Direction>, input: Input<Direction>) -> Fate {
        match input {
            Input::Press(key) => wishes.keep(key, MOST_PRESSES),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Direction>) -> Decision {
        let heading = next_turn(wishes, state.moving).unwrap_or(state.moving);
        let target = state.body[0].neighbour(heading);
        // Food is never on the snake, so a tail that is the target always leaves.
        let bites = state.body.contains(&target) && state.body.back() != Some(&target);
        if state.has_crashed || bites || !self.board.contains(target) {
            return Decision::Crash;
        }
        Decision::Move { heading, target, eats: state.meals.front() == Some(&target) }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Crash => state.has_crashed = true,
            Decision::Move { heading, target, eats } => {
                state.moving = heading;
                state.body.push_front(target);
                if eats {
                    serve_food(state);
                } else {
                    state.body.pop_back();
                }
            }
        }
    }

    fn picture(&self, state: &State) -> String {
        let board = self.board.draw(|cell| {
            if cell == state.body[0] {
                '@'
            } else if state.body.contains(&cell) {
                'o'
            } else if state.meals.front() == Some(&cell) {
                '*'
            } else {
                '.'
            }
        });
        if state.has_crashed { board + "game over\n" } else { board }
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::<Snake>::of_state(
            "food-is-free",
            "Food is never under the snake.",
            |_, state| {
                let food = state.meals.front();
                require(food.is_none_or(|it| !state.body.contains(it)), || {
                    format!("it is at {food:?}")
                })
            },
        )]
    }
}

fn next_turn(wishes: &mut Queue<Direction>, moving: Direction) -> Option<Direction> {
    while let Some(wish) = wishes.take() {
        if wish != moving && wish != moving.opposite() {
            return Some(wish);
        }
    }
    None
}

/// A meal that was just eaten is under the snake too, so it goes with the others.
fn serve_food(state: &mut State) {
    while state.meals.front().is_some_and(|meal| state.body.contains(meal)) {
        state.meals.pop_front();
    }
}
