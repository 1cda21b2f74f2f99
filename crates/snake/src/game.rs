//! The whole process of the game. Each rule that it calls is in `rules.rs`, under the same name.

use state_core::{Cell, Direction, Fate, Game, Input, Law};

use crate::{Body, Decision, Mode, Snake, State, Turns, Wishes, food, laws};

impl Game for Snake {
    type State = State;
    type Key = Direction;
    type Wishes = Wishes;
    type Decision = Decision;

    fn start(&self) -> State {
        let head = Cell::new(self.config.width / 2, self.config.height / 2);
        let cells = (0..3).map(|behind| head.offset(-behind, 0));
        let body: Body = cells.filter(|&cell| self.config.board().contains(cell)).collect();
        let food = food::place(&self.config, &body, 0);
        State { body, direction: Direction::Right, food, growing: 0, score: 0, mode: Mode::Playing }
    }

    fn wish(&self, state: &State, wishes: &mut Wishes, input: Input<Direction>) -> Fate {
        let Input::Press(key) = input else { return Fate::Dropped("only presses count") };
        if state.mode != Mode::Playing {
            return Fate::Dropped("the game has ended");
        }
        match self.config.turns {
            Turns::Queue => self.queue_turn(wishes, key),
            Turns::Latest if self.may_replace(wishes, key, state.direction) => {
                wishes.latest.keep(key)
            }
            Turns::Latest => Fate::Dropped("it would reverse the snake"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Wishes) -> Decision {
        if state.mode != Mode::Playing {
            wishes.queue.skip("the game has ended");
            return Decision::Rest;
        }
        let wish = match self.config.turns {
            Turns::Queue => self.next_turn(wishes, state.direction),
            Turns::Latest => wishes.latest.take(),
        };
        let heading = self.heading(state.direction, wish);
        self.plan(state, heading)
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Rest => {}
            Decision::Crash { .. } => state.mode = Mode::Over,
            Decision::Move { heading, target, eats } => {
                if eats {
                    state.score += 1;
                    state.growing += u64::from(self.config.growth);
                }
                self.advance(&mut state.body, target, state.growing > 0);
                state.growing = state.growing.saturating_sub(1);
                state.direction = heading;
                if eats {
                    self.serve_food(state);
                }
            }
        }
    }

    fn picture(&self, state: &State) -> String {
        self.draw(state)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }
}

impl Snake {
    fn serve_food(&self, state: &mut State) {
        state.food = food::place(&self.config, &state.body, state.score);
        if state.food.is_none() {
            state.mode = Mode::Won;
        }
    }
}
