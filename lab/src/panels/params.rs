use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use session::Card;

use crate::board::{GameFiles, Muted, Shown, Stage};
use crate::games::Games;
use crate::request::Requests;
use crate::screen::Screen;
use crate::shelf::Shelf;
use crate::workbench::{Outbox, Workbench};

/// All that a panel may see or touch.
#[derive(SystemParam)]
pub(crate) struct PanelParams<'w, 's> {
    pub(super) catalog: Res<'w, Games>,
    pub(super) shown: Single<'w, 's, &'static Shown>,
    pub(super) clock: Res<'w, Time<Virtual>>,
    pub(super) files: Res<'w, GameFiles>,
    pub(super) muted: Res<'w, Muted>,
    pub(super) shelf: Res<'w, Shelf>,
    pub(super) time: Res<'w, Time<Fixed>>,
    pub(super) workbench: Res<'w, Workbench>,
    pub(super) outbox: ResMut<'w, Outbox>,
    pub(super) screen: ResMut<'w, Screen>,
    pub(super) requests: ResMut<'w, Requests>,
    pub(super) stage: Single<'w, 's, (&'static mut Stage, &'static mut Transform)>,
}

impl PanelParams<'_, '_> {
    pub(super) fn card(&self) -> &Card {
        &self.catalog.cards[self.screen.game.unwrap_or_default()]
    }
}
