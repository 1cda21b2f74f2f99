//! The table of the rules that a game plays by. Each entry is a function pointer, so that a classic
//! mistake or your own answer can replace one rule. You can read `game.rs` without this.

use std::collections::VecDeque;

use state_core::{Board, Cell, Direction, Fate};

use crate::rules::{
    Crashes, advance, crashes, draw, heading, may_replace, next_turn, plan, queue_turn,
};
use crate::{Body, Config, Decision, State, Wishes};

/// The game: its config and its rules.
#[derive(Clone, Debug, Default)]
pub struct Snake {
    /// The board, and how keys are kept.
    pub config: Config,
    /// The functions that it plays by.
    pub rules: Rules,
}

/// Which functions a game plays by, so that a mistake or your own answer can replace one.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// See [`draw`].
    pub draw: fn(Board, &Body, Option<Cell>) -> String,
    /// See [`advance`].
    pub advance: fn(&mut Body, Cell, bool),
    /// See [`crashes`].
    pub crashes: Crashes,
    /// See [`plan`].
    pub plan: fn(&Config, &State, Direction, Crashes) -> Decision,
    /// See [`queue_turn`].
    pub queue_turn: fn(&mut VecDeque<Direction>, Direction, usize),
    /// See [`next_turn`].
    pub next_turn: fn(&mut VecDeque<Direction>, Direction) -> Option<Direction>,
    /// See [`may_replace`].
    pub may_replace: fn(Option<Direction>, Direction, Direction) -> bool,
    /// See [`heading`].
    pub heading: fn(Direction, Option<Direction>) -> Direction,
}

impl Default for Rules {
    fn default() -> Self {
        Self { draw, advance, crashes, plan, queue_turn, next_turn, may_replace, heading }
    }
}

impl Snake {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config, rules: Rules::default() }
    }

    pub(crate) fn draw(&self, state: &State) -> String {
        (self.rules.draw)(self.config.board(), &state.body, state.food)
    }

    pub(crate) fn advance(&self, body: &mut Body, target: Cell, grows: bool) {
        (self.rules.advance)(body, target, grows);
    }

    pub(crate) fn plan(&self, state: &State, heading: Direction) -> Decision {
        (self.rules.plan)(&self.config, state, heading, self.rules.crashes)
    }

    pub(crate) fn queue_turn(&self, wishes: &mut Wishes, key: Direction) -> Fate {
        let limit = self.config.queue_limit as usize;
        wishes.queue.keep_with(|queue| (self.rules.queue_turn)(queue, key, limit))
    }

    pub(crate) fn next_turn(&self, wishes: &mut Wishes, moving: Direction) -> Option<Direction> {
        let why_skipped = "it was straight ahead or straight back, so no turn";
        wishes.queue.take_with(why_skipped, |queue| (self.rules.next_turn)(queue, moving))
    }

    pub(crate) fn may_replace(&self, wishes: &Wishes, key: Direction, moving: Direction) -> bool {
        (self.rules.may_replace)(wishes.latest.waiting(), key, moving)
    }

    pub(crate) fn heading(&self, moving: Direction, wish: Option<Direction>) -> Direction {
        (self.rules.heading)(moving, wish)
    }
}
