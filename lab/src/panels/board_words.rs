//! The words on and around each board: whose it is, the score, and what to do next.

use bevy::math::Vec2;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, Stroke, Ui};
use lesson_kit::view::Colour;
use session::{Picture, Report, Run};

use super::PanelParams;
use crate::captions;
use crate::palette::{self, ink};
use crate::picture::{CAPTION_HEIGHT, HEADING_HEIGHT, Placement};

/// Text on a board is left out when it would be smaller than this.
const SMALLEST_LABEL: f32 = 7.0;
const LARGEST_LABEL: f32 = 96.0;

pub(super) fn show(ui: &Ui, desk: &PanelParams) {
    let zoom = desk.stage.zoom;
    let point = |in_window: Vec2| egui::pos2(in_window.x, in_window.y) / zoom;
    for (place, (picture, placement)) in
        desk.shown.pictures.iter().zip(&desk.stage.placements).enumerate()
    {
        let slot = egui::Rect::from_min_max(point(placement.slot.min), point(placement.slot.max));
        let board = egui::Rect::from_min_max(point(placement.area.min), point(placement.area.max));
        let painter = ui.painter().with_clip_rect(slot);
        on_the_board(&painter, picture, placement, zoom);

        let mut heading = LayoutJob::default();
        if let Some((whose, colour)) = owner(desk, place) {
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

        if let Some((text, colour)) = caption(desk, place) {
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
fn owner(desk: &PanelParams, place: usize) -> Option<(String, Colour)> {
    match (desk.shown.pictures.len(), place, desk.shown.report.mistake) {
        (1, ..) => None,
        (_, 0, Some(mistake)) => Some((format!("Mistake: {mistake}"), palette::AMBER)),
        (_, 0, None) => Some(("Your code".to_owned(), palette::AMBER)),
        _ => Some(("Correct game".to_owned(), palette::GREEN)),
    }
}

fn caption(desk: &PanelParams, place: usize) -> Option<(String, Colour)> {
    let pending = desk
        .shown
        .report
        .wishes
        .get(place)
        .map(|wishes| wishes.pending.join(", "))
        .unwrap_or_default();
    let is_frozen = desk.shown.report.run == Run::Frozen;
    Some(match (&desk.shown.pictures[place].status.halt, desk.shown.report.run) {
        _ if desk.shown.report.is_jumping => {
            ("Computing the ticks on the way...".to_owned(), palette::DIM)
        }
        _ if is_frozen && !pending.is_empty() => {
            (format!("⏸ Frozen. Wishes: {pending}"), palette::BLUE)
        }
        (Some(halt), _) => captions::of_halt(halt, desk.screen.is_touch_screen),
        (_, run) => return advice(&desk.shown.report, run, desk.screen.is_touch_screen),
    })
}

/// What to do next, in a game that has not ended.
fn advice(report: &Report, run: Run, is_touch_screen: bool) -> Option<(String, Colour)> {
    let (runs, starts) =
        if is_touch_screen { ("Run continues", "Run") } else { ("Space runs", "Enter") };
    let is_in_the_past = report.tick < report.end;
    let goes = if report.tick == 0 { "start" } else { "continue" };
    Some(match run {
        Run::Frozen if is_in_the_past && !is_touch_screen => {
            ("⏸ Frozen. Space replays; End goes to the last tick.".to_owned(), palette::BLUE)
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

fn on_the_board(painter: &Painter, picture: &Picture, placement: &Placement, zoom: f32) {
    let canvas = &picture.canvas;
    let point = |on_canvas| Pos2::from(placement.in_window(on_canvas).to_array()) / zoom;
    let unit = placement.scale / zoom;
    for label in canvas.labels.iter().filter(|label| label.height * unit >= SMALLEST_LABEL) {
        let font = FontId::proportional((label.height * unit).min(LARGEST_LABEL).floor());
        painter.text(
            point(label.centre),
            Align2::CENTER_CENTER,
            &label.text,
            font,
            ink(label.colour),
        );
    }

    // Dots are the ground in every text picture, so they are drawn faintly and in the middle.
    let font = FontId::monospace((unit * 0.86).clamp(2.0, LARGEST_LABEL).floor());
    let mut job = LayoutJob::default();
    for run in canvas.text.as_bytes().chunk_by(|a, b| (*a == b'.') == (*b == b'.')) {
        let colour = if run[0] == b'.' { palette::WALL } else { palette::GREEN };
        job.append(
            &String::from_utf8_lossy(run).replace('.', "·"),
            0.0,
            TextFormat::simple(font.clone(), ink(colour)),
        );
    }
    let galley = painter.layout_job(job);
    let corner = point((canvas.top_left + canvas.bottom_right) / 2.0) - galley.size() / 2.0;
    painter.galley(corner, galley, ink(palette::TEXT));
    for (text, strength) in &picture.text_trail {
        let colour = ink(palette::GREEN).gamma_multiply(*strength);
        painter.text(corner, Align2::LEFT_TOP, text, font.clone(), colour);
    }
}
