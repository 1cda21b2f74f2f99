//! The game's type. It calls each rule of `rules.rs` with the parts that the rule needs.

use state_core::{Cell, Direction, Fate};

use crate::{Body, Config, Decision, State, Wishes, rules};

/// The game. It holds the config, and never changes.
#[derive(Clone, Debug, Default)]
pub struct Snake {
    /// The board, and how keys are kept.
    pub config: Config,
}

impl Snake {
    /// The game with this config.
    pub fn new(config: Config) -> Self {
        Self { config }
    }

    pub(crate) fn draw(&self, state: &State) -> String {
        rules::draw(self.config.board(), &state.body, state.food)
    }

    pub(crate) fn advance(&self, body: &mut Body, target: Cell, grows: bool) {
        rules::advance(body, target, grows);
    }

    pub(crate) fn plan(&self, state: &State, heading: Direction) -> Decision {
        rules::plan(&self.config, state, heading, rules::crashes)
    }

    pub(crate) fn queue_turn(&self, wishes: &mut Wishes, key: Direction) -> Fate {
        let limit = self.config.queue_limit as usize;
        wishes.queue.keep_with(|queue| rules::queue_turn(queue, key, limit))
    }

    pub(crate) fn next_turn(&self, wishes: &mut Wishes, moving: Direction) -> Option<Direction> {
        let why_skipped = "it was straight ahead or straight back, so no turn";
        wishes.queue.take_with(why_skipped, |queue| rules::next_turn(queue, moving))
    }

    pub(crate) fn may_replace(&self, wishes: &Wishes, key: Direction, moving: Direction) -> bool {
        rules::may_replace(wishes.latest.waiting(), key, moving)
    }

    pub(crate) fn heading(&self, moving: Direction, wish: Option<Direction>) -> Direction {
        rules::heading(moving, wish)
    }
}
