//! Puts the open panels one above another, so that each is in sight however many there are.

use bevy_egui::egui::{self, Id, Ui};

use super::style::heading;
use crate::screen::Panel;

/// How many shares of the height the newest panel gets, if there is too little for all.
const SHARES_OF_THE_NEWEST: f32 = 3.0;
const HEADING_AND_GAP: f32 = 34.0;

pub(super) fn show(
    ui: &mut Ui,
    panels: &[Panel],
    titles: &[String],
    newest: Option<Panel>,
    mut contents: impl FnMut(&mut Ui, Panel),
) {
    let id = |panel: Panel| Id::new(("panel's height", panel as u8));
    let wanted = |panel| ui.data(|data| data.get_temp(id(panel))).unwrap_or(f32::MAX);
    let shares = |panel| if Some(panel) == newest { SHARES_OF_THE_NEWEST } else { 1.0 };
    let claims: Vec<_> = panels.iter().map(|&panel| (wanted(panel), shares(panel))).collect();
    let room = ui.available_height() - HEADING_AND_GAP * panels.len() as f32;

    for (place, height) in divide(room, &claims).into_iter().enumerate() {
        let (panel, (wanted, _)) = (panels[place], claims[place]);
        ui.label(heading(&titles[place]));
        let area = egui::ScrollArea::vertical().id_salt(id(panel)).auto_shrink([false, true]);
        let area = area.max_height(height).min_scrolled_height(0.0);
        let needed = area.show(ui, |ui| contents(ui, panel)).content_size.y;
        if needed != wanted {
            ui.data_mut(|data| data.insert_temp(id(panel), needed));
            ui.ctx().request_repaint();
        }
        ui.add_space(6.0);
    }
}

/// Each claim is what is wanted, and a number of shares. What one does not need goes to the others.
fn divide(mut room: f32, claims: &[(f32, f32)]) -> Vec<f32> {
    let greed = |place: &usize| claims[*place].0 / claims[*place].1;
    let mut modest_first: Vec<usize> = (0..claims.len()).collect();
    modest_first.sort_by(|a, b| greed(a).total_cmp(&greed(b)));

    let mut shares_left: f32 = claims.iter().map(|(_, shares)| shares).sum();
    let mut heights = vec![0.0; claims.len()];
    for place in modest_first {
        let (wanted, shares) = claims[place];
        heights[place] = wanted.min(room * shares / shares_left).max(0.0);
        (room, shares_left) = (room - heights[place], shares_left - shares);
    }
    heights
}
