//! The whole process of the game. Each rule that it calls is in `rules.rs`, under the same name.

use std::time::Duration;

use state_core::{Fate, Game, Input, Law, Queue};

use crate::{Board, Decision, Key, Mode, Play, Player, State, TicTacToe, Tracker, laws};

/// How many keys may wait for their turn.
const QUEUE_LIMIT: usize = 64;

impl TicTacToe {
    /// Answers one key at once, with no clock: decides what it means, then does that.
    pub fn answer(&self, state: &mut State, key: Key) {
        let decision = self.consider(state, key);
        self.commit(state, decision);
    }

    /// What `key` would do. Nothing changes yet.
    pub fn consider(&self, state: &State, key: Key) -> Decision {
        match (key, state.plays.last()) {
            (Key::Mark { row, column }, _) => self.consider_mark(state, row, column),
            (Key::Undo, Some(&last)) => Decision::Undo(last),
            (Key::Undo, None) => Decision::Refuse("there is nothing to undo"),
        }
    }

    fn consider_mark(&self, state: &State, row: usize, column: usize) -> Decision {
        if state.mode != Mode::Playing {
            Decision::Refuse("the game has ended")
        } else if !state.board.contains(row, column) {
            Decision::Refuse("that cell is off the board")
        } else if state.board.mark(row, column).is_some() {
            Decision::Refuse("that cell is taken")
        } else {
            let on_diagonal = self.on_diagonal(row, column);
            let on_anti_diagonal = self.on_anti_diagonal(row, column);
            Decision::Mark(Play { player: state.next, row, column, on_diagonal, on_anti_diagonal })
        }
    }

    fn make(&self, state: &mut State, play: Play) {
        state.board.set(play.row, play.column, Some(play.player));
        self.record(&mut state.tracker, play);
        state.plays.push(play);
        state.next = play.player.other();

        let lines = self.winning_lines(&state.tracker, play);
        state.mode = self.mode(!lines.is_empty(), state.is_full());
        if state.mode == Mode::Won {
            state.winner = Some(play.player);
            state.lines = lines;
        }
    }

    fn take_back(&self, state: &mut State, play: Play) {
        state.board.set(play.row, play.column, None);
        self.undo(&mut state.tracker, play);
        state.plays.pop();
        state.next = play.player;

        // The play was allowed, so the game was still going on before it.
        state.mode = Mode::Playing;
        state.winner = None;
        state.lines.clear();
    }
}

/// What lets the lab run it. The next lesson explains these methods.
impl Game for TicTacToe {
    type State = State;
    type Key = Key;
    type Wishes = Queue<Key>;
    type Decision = Decision;

    fn start(&self) -> State {
        State {
            board: Board::new(self.config.size),
            next: Player::X,
            winner: None,
            lines: Vec::new(),
            mode: Mode::Playing,
            tracker: Tracker::new(self.config.size),
            plays: Vec::new(),
        }
    }

    fn wish(&self, _: &State, wishes: &mut Queue<Key>, input: Input<Key>) -> Fate {
        match input {
            Input::Press(key) => wishes.keep(key, QUEUE_LIMIT),
            Input::Release(_) => Fate::Dropped("only presses count"),
        }
    }

    fn decide(&self, state: &State, wishes: &mut Queue<Key>) -> Decision {
        let Some(&key) = wishes.waiting().front() else { return Decision::Rest };
        let decision = self.consider(state, key);
        match decision {
            Decision::Refuse(why) => wishes.skip(why),
            _ => {
                wishes.take();
            }
        }
        decision
    }

    fn commit(&self, state: &mut State, decision: Decision) {
        match decision {
            Decision::Rest | Decision::Refuse(_) => {}
            Decision::Mark(play) => self.make(state, play),
            Decision::Undo(play) => self.take_back(state, play),
        }
    }

    fn picture(&self, state: &State) -> String {
        state.board.to_string()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        laws::all()
    }

    fn period(&self) -> Duration {
        Duration::from_secs(1) / 60
    }
}
