//! The words around each board: whose it is, the score, and what to do next.

use bevy::prelude::{DetectChangesMut, Rect, Vec2};
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, Stroke, Ui};
use lesson_kit::view::Colour;
use session::captions::{self, Device};
use session::{Action, Report, Run};

use super::PanelParams;
use crate::board::Room;
use crate::palette::{self, ink};

const HEADING_HEIGHT: f32 = 40.0;
const CAPTION_HEIGHT: f32 = 46.0;
const GAP: f32 = 12.0;

/// Gives the boards what the panels have left free. The stage's origin is the window's top left
/// corner, so its pixels line up with the screen's.
pub(super) fn leave_room(ui: &Ui, params: &mut PanelParams) {
    let zoom = ui.ctx().zoom_factor();
    let on_stage = |point: Pos2| Vec2::new(point.x, -point.y) * zoom;
    let free = ui.available_rect_before_wrap();
    let room = Room {
        area: Rect::from_corners(on_stage(free.min), on_stage(free.max.max(free.min))),
        above: HEADING_HEIGHT * zoom,
        below: CAPTION_HEIGHT * zoom,
        beside: GAP * zoom,
        density: ui.ctx().pixels_per_point() / zoom,
        is_filled: false,
    };
    let (stage, place) = &mut *params.stage;
    let corner = -on_stage(ui.ctx().viewport_rect().max) / 2.0;
    place.reborrow().map_unchanged(|it| &mut it.translation).set_if_neq(corner.extend(0.0));
    if stage.reborrow().map_unchanged(|it| &mut it.room).set_if_neq(room) {
        ui.ctx().request_repaint();
    }
}

pub(super) fn show(ui: &Ui, params: &PanelParams) {
    let point = |on_stage: Vec2| egui::pos2(on_stage.x, -on_stage.y) / ui.ctx().zoom_factor();
    let rect = |on_stage: Rect| egui::Rect::from_two_pos(point(on_stage.min), point(on_stage.max));
    for (place, (picture, placement)) in
        params.shown.pictures.iter().zip(&params.stage.0.placements).enumerate()
    {
        let board = rect(placement.area());
        let painter = ui.painter().with_clip_rect(rect(placement.slot));

        let mut heading = LayoutJob::default();
        if let Some((whose, colour)) = owner(params, place) {
            heading.append(
                &format!("{whose}    "),
                0.0,
                TextFormat::simple(FontId::proportional(22.0), ink(colour)),
            );
        }
        heading.append(
            &picture.status.score,
            0.0,
            TextFormat::simple(FontId::proportional(22.0), ink(palette::TEXT)),
        );
        fitted(
            &painter,
            heading,
            board.center_top() - egui::vec2(0.0, HEADING_HEIGHT / 2.0 - 3.0),
            None,
        );

        if let Some((text, colour)) = caption(params, place) {
            let line = LayoutJob::simple_singleline(text, FontId::proportional(19.0), ink(colour));
            fitted(
                &painter,
                line,
                board.center_bottom() + egui::vec2(0.0, CAPTION_HEIGHT / 2.0 - 2.0),
                Some(colour),
            );
        }
    }
}

/// Only twins need telling apart.
fn owner(params: &PanelParams, place: usize) -> Option<(String, Colour)> {
    match (params.shown.pictures.len(), place, params.shown.report.mistake) {
        (1, ..) => None,
        (_, 0, Some(mistake)) => Some((format!("Mistake: {mistake}"), palette::AMBER)),
        (_, 0, None) => Some(("Your code".to_owned(), palette::AMBER)),
        _ => Some(("Correct game".to_owned(), palette::GREEN)),
    }
}

fn caption(params: &PanelParams, place: usize) -> Option<(String, Colour)> {
    let pending = params
        .shown
        .report
        .wishes
        .get(place)
        .map(|wishes| wishes.pending.join(", "))
        .unwrap_or_default();
    let is_frozen = params.shown.report.run == Run::Frozen;
    Some(match (&params.shown.pictures[place].status.halt, params.shown.report.run) {
        _ if params.shown.report.is_jumping => {
            ("Computing the ticks on the way...".to_owned(), palette::DIM)
        }
        _ if is_frozen && !pending.is_empty() => {
            (format!("⏸ Frozen. Wishes: {pending}"), palette::BLUE)
        }
        (Some(halt), _) => {
            let device = Device::of(params.screen.is_touch_screen);
            captions::of_halt(halt, &params.shown.report, Some(device))?
        }
        (_, run) => return advice(&params.shown.report, run, params.screen.is_touch_screen),
    })
}

/// What to do next, in a game that has not ended.
fn advice(report: &Report, run: Run, is_touch_screen: bool) -> Option<(String, Colour)> {
    let pause = Action::Pause.key_name(&report.bound);
    let (runs, starts) = if is_touch_screen {
        ("Run continues".to_owned(), "Run")
    } else {
        (format!("{pause} runs"), "Enter")
    };
    let is_in_the_past = report.tick < report.end;
    let goes = if report.tick == 0 { "start" } else { "continue" };
    Some(match run {
        Run::Frozen if is_in_the_past && !is_touch_screen => {
            (format!("⏸ Frozen. {pause} replays; End goes to the last tick."), palette::BLUE)
        }
        Run::Frozen => (format!("⏸ Frozen. Keys become wishes; {runs}."), palette::BLUE),
        Run::Waiting if report.has_cursor => {
            ("Enter presses the marked cell.".to_owned(), palette::TEXT)
        }
        Run::Waiting => (format!("Make a move, or press {starts}, to {goes}."), palette::TEXT),
        Run::Running if is_in_the_past => {
            ("Replaying. A key starts a new future.".to_owned(), palette::DIM)
        }
        _ => return None,
    })
}

/// One centred line, made smaller if it would not fit, and perhaps with a border.
fn fitted(painter: &Painter, mut line: LayoutJob, middle: Pos2, border: Option<Colour>) {
    let shrink = (painter.clip_rect().width() - 40.0) / painter.layout_job(line.clone()).size().x;
    for section in &mut line.sections {
        section.format.font_id.size =
            (section.format.font_id.size * shrink.clamp(0.5, 1.0)).floor();
    }
    let galley = painter.layout_job(line);
    let rect = Align2::CENTER_CENTER.anchor_size(middle, galley.size());
    if let Some(colour) = border {
        let stroke = Stroke::new(1.5, ink(colour).gamma_multiply(0.6));
        painter.rect_stroke(
            rect.expand2(egui::vec2(14.0, 4.0)),
            16,
            stroke,
            egui::StrokeKind::Middle,
        );
    }
    painter.galley(rect.min, galley, ink(palette::TEXT));
}
