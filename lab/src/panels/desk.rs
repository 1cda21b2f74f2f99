use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use session::Card;

use crate::clock::Clock;
use crate::games::Games;
use crate::picture::Stage;
use crate::request::Requests;
use crate::screen::Screen;
use crate::shelf::Shelf;
use crate::shown::Shown;
use crate::workbench::{Outbox, Workbench};

/// All that a panel may see or touch.
#[derive(SystemParam)]
pub(crate) struct PanelParams<'w> {
    pub(super) catalog: Res<'w, Games>,
    pub(super) shown: Res<'w, Shown>,
    pub(super) clock: Res<'w, Clock>,
    pub(super) shelf: Res<'w, Shelf>,
    pub(super) time: Res<'w, Time<Fixed>>,
    pub(super) workbench: Res<'w, Workbench>,
    pub(super) messages: ResMut<'w, Outbox>,
    pub(super) screen: ResMut<'w, Screen>,
    pub(super) requests: ResMut<'w, Requests>,
    pub(super) stage: ResMut<'w, Stage>,
}

impl PanelParams<'_> {
    pub(super) fn card(&self) -> &Card {
        &self.catalog.cards[self.screen.game.unwrap_or_default()]
    }
}
