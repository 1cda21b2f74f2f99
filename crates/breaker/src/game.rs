//! The whole process of the game. The ball's rules are in `rules.rs`, under the same names. The
//! paddle slides as in the paddle game.

use std::collections::VecDeque;

use state_core::paddle::{Side, Slide};
use state_core::{Cell, Fate, Game, Held, Input, Law, Spent};

use crate::{Breaker, Decision, Flight, Hit, Mode, State, Velocity, laws};

impl Game for Breaker {
    type State = State;
    type Key = Side;
    type Wishes = Held<Side>;
    type Decision = Decision;

    fn start(&self) -> State {
        let paddle = (self.config.width - 1) / 2;
        let (ball, velocity) = self.serve(paddle);
        State {
            ball,
            velocity,
            bricks: self.config.bricks.iter().copied().collect(),
            paddle,
            score: 0,
            lives: self.config.lives,
            mode: Mode::Playing,
            trail: VecDeque::new(),
        }
    }

    fn wish(&self, _state: &State, wishes: &mut Held<Side>, input: Input<Side>) -> Fate {
        wishes.record(input)
    }

    fn decide(&self, state: &State, wishes: &mut Held<Side>) -> Decision {
        if state.mode != Mode::Playing {
            throw_away(wishes, "the game has ended");
            return Decision::Rest;
        }
        let slide = self.slide(state.paddle, wishes);
        Decision::Move { paddle: slide.to, flight: self.flight(state, slide) }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        let Decision::Move { paddle, flight } = decision else { return };
        self.remember(&mut state.trail, state.ball);
        state.paddle = paddle;
        state.ball = flight.ball;
        state.velocity = flight.velocity;
        match flight.hit {
            Hit::Brick(brick) => break_brick(state, brick),
            Hit::Floor(_) => lose_life(state),
            Hit::Nothing | Hit::Ceiling | Hit::Paddle => {}
        }
    }

    fn picture(&self, state: &State) -> String {
        self.config.board().draw(|cell| {
            if cell == state.ball {
                'o'
            } else if state.bricks.contains(&cell) {
                '#'
            } else if cell.row == self.bottom() && cell.column.abs_diff(state.paddle) <= 1 {
                '='
            } else {
                '.'
            }
        })
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }
}

impl Breaker {
    fn flight(&self, state: &State, slide: Slide) -> Flight {
        let velocity = self.off_side_walls(state.ball, state.velocity);
        let target = state.ball + velocity;
        if target.row < self.bottom() {
            return self.fly(state.ball, velocity, &state.bricks);
        }
        match self.off_paddle(state.ball, velocity, slide) {
            Some(bounce) => bounce,
            None => self.miss(state, slide.to, target),
        }
    }

    /// The next ball is served. The last one stays where it was, to show what went wrong.
    fn miss(&self, state: &State, paddle: i32, target: Cell) -> Flight {
        let (ball, velocity) =
            if state.lives > 1 { self.serve(paddle) } else { (state.ball, state.velocity) };
        Flight { ball, velocity, hit: Hit::Floor(target) }
    }

    fn serve(&self, paddle: i32) -> (Cell, Velocity) {
        (Cell::new(paddle, self.bottom() - 1), Velocity::new(1, -1))
    }
}

fn throw_away(wishes: &mut Held<Side>, why: &'static str) {
    wishes.spend(|_, _| Spent::Skipped(why));
}

fn break_brick(state: &mut State, brick: Cell) {
    state.bricks.remove(&brick);
    state.score += 1;
    if state.bricks.is_empty() {
        state.mode = Mode::Won;
    }
}

fn lose_life(state: &mut State) {
    state.lives -= 1;
    state.trail.clear();
    if state.lives == 0 {
        state.mode = Mode::Over;
    }
}
