//! The course's one idea as a picture: each key falls between two ticks, and a later tick uses it.

use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};
use lesson_kit::Outcome;
use lesson_kit::view::Colour;
use session::{Lane, Order, Report, Stroke};

use super::{PanelParams, fates};
use crate::palette::{self, ink};
use crate::screen::Dialog;

const ROWS: usize = 3;
const ROW_HEIGHT: f32 = 13.0;
const AXIS_HEIGHT: f32 = 19.0;
const BUTTONS_WIDTH: f32 = 104.0;
/// A lower window has no lane, since the board needs the room more.
const LOWEST_WINDOW: f32 = 520.0;
/// How fast the lane moves while the game runs.
const POINTS_A_SECOND: f32 = 240.0;
const WIDEST_GAP: f32 = 64.0;
const MOST_TICKS: f32 = 4000.0;
const RADIUS: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams) {
    if ui.ctx().viewport_rect().height() < LOWEST_WINDOW {
        params.screen.lane_ticks = 0;
        return;
    }
    ui.horizontal(|ui| {
        // Two buttons for a finger, one above the other, would be much higher than the lane.
        let columns = if params.screen.is_touch_screen { 2.0 } else { 1.0 };
        let width = ui.available_width() - columns * (BUTTONS_WIDTH + ui.spacing().item_spacing.x);
        let size = vec2(width, ROWS as f32 * ROW_HEIGHT + AXIS_HEIGHT);
        let (response, painter) = ui.allocate_painter(size, Sense::click());
        if response.hovered() {
            let turned = ui.input(|input| input.smooth_scroll_delta.y) / 100.0;
            params.screen.lane_doublings = (params.screen.lane_doublings - turned).clamp(-3.0, 5.0);
        }
        let ticks = width / usual_gap(params) * params.screen.lane_doublings.exp2();
        params.screen.lane_ticks = ticks.clamp(8.0, MOST_TICKS) as u32;

        let report = &params.shown.report;
        let ruler = Ruler { rect: response.rect.shrink2(vec2(10.0, 0.0)), lane: &report.lane };
        if report.lane.last_tick > 0 {
            ruler.draw(&painter, report);
            if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
                params.requests.tell_game(Order::Jump(ruler.tick_at(at.x)));
            }
            if let Some(words) = response.hover_pos().and_then(|at| ruler.explain(at, report)) {
                response.on_hover_text_at_pointer(words);
            }
        }
        if params.screen.is_touch_screen {
            buttons(ui, params);
        } else {
            ui.vertical(|ui| buttons(ui, params));
        }
    });
}

/// Between two ticks. Where each tick is a move, as in tic-tac-toe, the clock's rate means nothing.
fn usual_gap(params: &PanelParams) -> f32 {
    let report = &params.shown.report;
    if report.lane.activity.iter().sum::<usize>() >= report.end as usize {
        return WIDEST_GAP;
    }
    (POINTS_A_SECOND * params.time.timestep().as_secs_f32()).min(WIDEST_GAP)
}

fn buttons(ui: &mut Ui, params: &mut PanelParams) {
    let button = |text: String| {
        egui::Button::new(egui::RichText::new(text).small()).min_size(vec2(BUTTONS_WIDTH, 24.0))
    };
    let trail = ui.add(button("Trail".to_owned()).selected(params.screen.shows_trail));
    params.screen.shows_trail ^=
        trail.on_hover_text("While frozen in the past, show the next ticks faintly (F8)").clicked();

    let count = params.shelf.branches();
    let branches = ui.add_enabled(count > 0, button(format!("Branches: {count}")));
    if branches
        .on_disabled_hover_text("If you go back and play differently, the old future is kept here")
        .clicked()
    {
        params.screen.set_dialog(Some(Dialog::Replays));
    }
}

/// Places times on the screen.
struct Ruler<'a> {
    rect: Rect,
    lane: &'a Lane,
}

impl Ruler<'_> {
    fn gap(&self) -> f32 {
        self.rect.width() / (self.lane.last_tick - self.lane.first_tick) as f32
    }

    fn x(&self, time: f32) -> f32 {
        self.rect.left() + (time - self.lane.first_tick as f32) * self.gap()
    }

    fn tick_at(&self, x: f32) -> u32 {
        self.lane.first_tick + ((x - self.rect.left()) / self.gap()).round() as u32
    }

    fn on_axis(&self, tick: u32) -> Pos2 {
        pos2(self.x(tick as f32), self.rect.bottom() - AXIS_HEIGHT + 4.0)
    }

    /// A key keeps its row, so that nothing hops about as the lane moves.
    fn place(&self, stroke: &Stroke, report: &Report) -> Pos2 {
        let by_spelling = || stroke.word.bytes().map(usize::from).sum();
        let row =
            report.keys.iter().position(|key| key.word == stroke.word).unwrap_or_else(by_spelling);
        pos2(self.x(stroke.down), self.rect.top() + ((row % ROWS) as f32 + 0.5) * ROW_HEIGHT)
    }

    fn draw(&self, painter: &Painter, report: &Report) {
        self.draw_ticks(painter, report);
        let strokes = &self.lane.strokes;
        let places: Vec<Pos2> = strokes.iter().map(|it| self.place(it, report)).collect();
        for (index, (stroke, &at)) in strokes.iter().zip(&places).enumerate() {
            let next_in_row = places[index + 1..].iter().find(|next| next.y == at.y);
            self.draw_stroke(painter, stroke, at, next_in_row.map_or(f32::MAX, |next| next.x));
        }
        if report.lane.activity.iter().all(|&inputs| inputs == 0) {
            let words = "Each key shows here, joined to the tick that uses it.";
            let (font, colour) = (FontId::proportional(14.0), ink(palette::DIM));
            let words = painter.layout(words.to_owned(), font, colour, self.rect.width() - 16.0);
            let at = pos2(self.rect.center().x, self.rect.top() + 1.5 * ROW_HEIGHT);
            let place = Rect::from_center_size(at, words.size());
            painter.rect_filled(place.expand(2.0), 0.0, ink(palette::BACKGROUND));
            painter.galley(place.min, words, colour);
        }
    }

    fn draw_ticks(&self, painter: &Painter, report: &Report) {
        let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
        let step_for = |room: f32| {
            steps.into_iter().find(|&it| it as f32 * self.gap() >= room).unwrap_or(2000)
        };
        let digits = self.lane.last_tick.to_string().len() as f32;
        let (lined, numbered) = (step_for(7.0), step_for(24.0 + 7.0 * digits));

        for tick in self.lane.first_tick..=self.lane.last_tick {
            let at = self.on_axis(tick);
            let colour = if tick <= report.end { palette::DIM } else { palette::BUTTON };
            if tick % lined == 0 || tick % numbered == 0 {
                painter.vline(at.x, at.y - 3.0..=at.y + 2.0, (1.0, ink(colour)));
            }
            if tick % numbered == 0 {
                painter.vline(at.x, self.rect.top()..=at.y - 3.0, (1.0, ink(palette::LINE)));
                painter.text(
                    at + vec2(0.0, 2.0),
                    Align2::CENTER_TOP,
                    tick,
                    FontId::monospace(11.0),
                    ink(colour),
                );
            }
        }
        let troubled = report.troubled_ticks.iter().map(|&tick| (tick, palette::RED));
        for (tick, colour) in troubled.chain([(report.tick, palette::TEXT)]) {
            let at = self.on_axis(tick);
            painter.vline(at.x, self.rect.top()..=at.y + 2.0, (1.5, ink(colour)));
        }
    }

    /// Each fate has a shape as well as a colour. The key's word shows if it ends before `next`.
    fn draw_stroke(&self, painter: &Painter, stroke: &Stroke, at: Pos2, next: f32) {
        let colour = ink(fate(stroke).1);
        if let Some(until) = stroke.held_until {
            let bar = Rect::from_x_y_ranges(at.x..=self.x(until), at.y - 5.5..=at.y + 5.5);
            painter.rect_filled(bar, 3.0, colour.gamma_multiply(0.25));
        }
        match stroke.outcome {
            Some(Outcome::Committed(tick)) => {
                painter.line_segment([at, self.on_axis(tick)], (1.2, colour.gamma_multiply(0.8)));
                painter.circle_filled(at, RADIUS, colour);
            }
            Some(Outcome::Immediate) => _ = painter.circle_filled(at, RADIUS, colour),
            Some(Outcome::Queued) => _ = painter.circle_stroke(at, RADIUS, (1.6, colour)),
            Some(Outcome::Replaced) => {
                _ = painter.rect_filled(Rect::from_center_size(at, vec2(9.0, 3.0)), 0.0, colour);
            }
            Some(Outcome::Dropped(_)) => {
                for slant in [vec2(RADIUS, RADIUS), vec2(RADIUS, -RADIUS)] {
                    painter.line_segment([at - slant, at + slant], (1.8, colour));
                }
            }
            None => _ = painter.circle_filled(at, RADIUS / 2.0, colour),
        }
        let word =
            painter.layout_no_wrap(word(stroke), FontId::proportional(12.0), ink(palette::TEXT));
        // A key that is still held keeps its word in sight, after its press has moved off the lane.
        let is_held_here = stroke.held_until.is_some_and(|until| self.x(until) > self.rect.left());
        let left = if is_held_here { at.x.max(self.rect.left() - RADIUS) } else { at.x };
        if left + word.size().x + 3.0 * RADIUS < next {
            painter.galley(pos2(left + RADIUS + 3.0, at.y - word.size().y / 2.0), word, colour);
        }
    }

    fn explain(&self, pointer: Pos2, report: &Report) -> Option<String> {
        let distance = |stroke: &Stroke| self.place(stroke, report).distance(pointer);
        let nearest = self.lane.strokes.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let stroke = nearest.filter(|it| distance(it) < 4.0 * RADIUS)?;
        Some(format!(
            "{}, pressed after tick {}: {}",
            word(stroke),
            stroke.down as u32,
            fate(stroke).0
        ))
    }
}

fn word(Stroke { word, more, .. }: &Stroke) -> String {
    if *more == 0 { word.clone() } else { format!("{word} and {more} more") }
}

fn fate(stroke: &Stroke) -> (String, Colour) {
    stroke.outcome.map_or(("not played yet".to_owned(), palette::DIM), fates::describe)
}
