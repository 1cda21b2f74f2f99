//! The whole process of the game. Each rule that it calls is in `rules.rs`.

use state_core::{Cell, Direction, Fate, Game, Input, Law};

use crate::{Config, Decision, Key, Mode, Move, Snake, State, Wishes, food, laws, rules};

const QUEUE_LIMIT: usize = 4;

/// The game. It holds the config, and never changes.
#[derive(Clone, Debug, Default)]
pub struct TwoSnakes {
    /// What is chosen before the game starts.
    pub config: Config,
    /// The classic mistake of this game: see `lesson.rs`.
    pub green_moves_first: bool,
}

impl Game for TwoSnakes {
    type State = State;
    type Key = Key;
    type Wishes = Wishes;
    type Decision = Decision;

    fn start(&self) -> State {
        let Config { width, height, .. } = self.config;
        let snakes = [
            hatch(Cell::new(2, height / 3), Direction::Right),
            hatch(Cell::new(width - 3, height - 1 - height / 3), Direction::Left),
        ];
        State { food: food::place(&self.config, &snakes), snakes, mode: Mode::Playing }
    }

    fn wish(&self, state: &State, Wishes([green, blue]): &mut Wishes, input: Input<Key>) -> Fate {
        match input {
            Input::Release(_) => Fate::Dropped("only presses count"),
            Input::Press(_) if state.mode != Mode::Playing => Fate::Dropped("the game has ended"),
            Input::Press(Key::Green(way)) => green.keep(way, QUEUE_LIMIT),
            Input::Press(Key::Blue(way)) => blue.keep(way, QUEUE_LIMIT),
        }
    }

    fn decide(&self, state: &State, Wishes(queues): &mut Wishes) -> Decision {
        if state.mode != Mode::Playing {
            queues.iter_mut().for_each(|queue| queue.skip("the game has ended"));
            return Decision::Rest;
        }
        let moves = [0, 1].map(|player| {
            let (snake, why) = (&state.snakes[player], "it was straight ahead or straight back");
            let turn = queues[player].take_with(why, |it| rules::next_turn(it, snake.direction));
            rules::plan(snake, turn, state.food)
        });
        match rules::crashes(self.config.board(), &state.snakes, moves) {
            [false, false] => Decision::Advance(moves),
            _ if self.green_moves_first && moves[0].target == moves[1].target => {
                Decision::Crash(moves, [false, true])
            }
            crashes => Decision::Crash(moves, crashes),
        }
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Rest => {}
            Decision::Crash(_, crashes) => state.mode = rules::ending(crashes),
            Decision::Advance(moves) => {
                for (snake, its_move) in state.snakes.iter_mut().zip(moves) {
                    self.slither(snake, its_move);
                }
                if moves.iter().any(|it| it.eats) {
                    self.serve_food(state);
                }
            }
        }
    }

    fn picture(&self, state: &State) -> String {
        rules::draw(self.config.board(), state)
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }
}

impl TwoSnakes {
    fn slither(&self, snake: &mut Snake, Move { heading, target, eats, grows }: Move) {
        if eats {
            snake.score += 1;
            snake.growing += u64::from(self.config.growth);
        }
        rules::advance(&mut snake.body, target, grows);
        snake.growing = snake.growing.saturating_sub(1);
        snake.direction = heading;
    }

    /// On a full board, whoever has eaten more wins.
    fn serve_food(&self, state: &mut State) {
        state.food = food::place(&self.config, &state.snakes);
        if state.food.is_none() {
            let [green, blue] = &state.snakes;
            state.mode = rules::ending([green.score < blue.score, blue.score < green.score]);
        }
    }
}

fn hatch(head: Cell, direction: Direction) -> Snake {
    let neck = head.neighbour(direction.opposite());
    let body = vec![head, neck, neck.neighbour(direction.opposite())].into();
    Snake { body, direction, growing: 0, score: 0 }
}
