//! What the user has asked of the lab. Keys and panels only write requests; other systems obey.

use std::collections::VecDeque;

use bevy::prelude::*;
use session::{Opening, Order};

/// One queue for all kinds, so that "freeze, up, left, step" keeps its order within a frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Requests(VecDeque<Request>);

pub(crate) enum Request {
    /// For the session of the game that is open.
    Game(Order),
    /// Doubles or halves the speed, this many times.
    ChangeSpeed(i32),
    Open(Opening),
    ShowMenu,
    Quit,
}

impl Request {
    fn closes_the_game(&self) -> bool {
        !matches!(self, Self::Game(_) | Self::ChangeSpeed(_))
    }
}

impl Requests {
    pub(crate) fn tell_game(&mut self, order: Order) {
        self.push_back(Request::Game(order));
    }

    /// The last request that is waiting to close the open game.
    pub(crate) fn last_switch(&self) -> Option<&Request> {
        self.iter().rfind(|request| request.closes_the_game())
    }

    /// The next request, if it is for the open game. What follows a switch waits for the new one.
    pub(crate) fn next_for_game(&mut self) -> Option<Request> {
        self.pop_front_if(|request| !request.closes_the_game())
    }
}
