use std::time::Duration;

use bevy::prelude::*;
use lesson_kit::{Lesson, Replay, keyboard};
use session::{Order, Place, Run, Session};

use super::layout::Layout;

/// One game on an entity, whose `Transform` places its middle. [`GamePlugin`](crate::GamePlugin)
/// draws it as sprites that are the entity's children, from the entity's `z` to one above it.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct GameBoard {
    /// The room for the board, its score and its captions, in world units. It starts as 640 by 480.
    pub size: Vec2,
    /// Whether the keyboard and the pointer play it. That starts as true.
    pub listens: bool,
    session: Session,
    /// The time since its last tick.
    waited: Duration,
    pub(super) layout: Option<Layout>,
    /// A page has buttons for the keys.
    pub(crate) is_on_a_touch_screen: bool,
}

impl GameBoard {
    /// A new game, which waits for its first key. It fails if a binding of the view clashes.
    pub fn new<G: Lesson>(game: G) -> Result<Self, String> {
        keyboard::refuse_clashes(&G::view())?;
        Ok(Self {
            size: Vec2::new(640.0, 480.0),
            listens: true,
            session: Session::new(Replay::new(game), Place::Start),
            waited: Duration::ZERO,
            layout: None,
            is_on_a_touch_screen: false,
        })
    }

    /// The state after the last tick, if the game is a `G`.
    pub fn state<G: Lesson>(&self) -> Option<&G::State> {
        Some(self.session.timeline::<G>()?.now().subject().state())
    }

    /// The open game, with its history.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Presses a key, freezes the clock, steps back, or does whatever else an order can.
    pub fn obey(&mut self, order: Order) {
        // A board has no shelf to set a game aside on, and no menu to quit to.
        drop(self.session.obey(order));
    }

    /// The app's timestep may be any other than the game's period, so each board keeps its own time.
    pub(super) fn let_time_pass(&mut self, time: Duration) {
        self.waited += time;
        while self.session.run() == Run::Running && self.waited >= self.session.period() {
            self.waited -= self.session.period();
            self.obey(Order::Tick);
        }
        if self.session.run() != Run::Running {
            self.waited = Duration::ZERO;
        }
    }

    /// How far the clock is from the last tick to the next.
    pub(super) fn progress(&self, overstep: Duration) -> f32 {
        (self.waited + overstep).div_duration_f32(self.session.period()).min(1.0)
    }
}
