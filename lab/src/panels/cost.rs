//! The lookup microscope: counted work, for the current game and plotted against size.

use bevy_egui::egui::{self, Align2, FontId, Pos2, Sense, Shape, Stroke, Ui};
use lesson_kit::CostTable;
use lesson_kit::view::Colour;
use session::Report;

use super::style::{dim, tinted};
use crate::palette::{self, ink};

const PLOT_HEIGHT: f32 = 150.0;
/// Each way has a sign as well as a colour.
const PENS: [(&str, Colour); 3] =
    [("▲", palette::RED), ("■", palette::AMBER), ("●", palette::GREEN)];

pub(super) fn show(ui: &mut Ui, report: &Report) {
    if report.costs.is_empty() {
        ui.label(dim("This game has no lookup to compare. Tic-tac-toe, Breaker and Snake do."));
    }
    for (table, (size, work)) in report.costs.iter().zip(&report.costs_now) {
        ui.label(table.job);
        ui.label(dim(format!("Now ({}: {size}):", table.size_is)).small());
        for ((way, work), (sign, colour)) in table.ways.iter().zip(work).zip(pens(table)) {
            ui.label(tinted(format!(" {sign} {way:<18}{work:>9}"), colour).monospace());
        }
        ui.label(dim(format!("↑ {}", table.work_is)).small());
        plot(ui, table, *size);
        ui.vertical_centered(|ui| ui.label(dim(format!("{} →", table.size_is)).small()));
        ui.add_space(6.0);
    }
}

/// The cheapest way is last, and always green.
fn pens(table: &CostTable) -> impl Iterator<Item = (&'static str, Colour)> {
    PENS.into_iter().cycle().skip(PENS.len() - table.ways.len() % PENS.len())
}

/// Both axes count powers of ten, so work that grows with size slopes and constant work lies flat.
fn plot(ui: &mut Ui, table: &CostTable, size_now: usize) {
    let (response, painter) =
        ui.allocate_painter(egui::vec2(ui.available_width(), PLOT_HEIGHT), Sense::hover());
    let area = egui::Rect::from_min_max(
        response.rect.min + egui::vec2(40.0, 10.0),
        response.rect.max - egui::vec2(16.0, 18.0),
    );
    let power = |count: f32| count.max(1.0).log10();
    let widest = table.rows.iter().map(|(size, _)| power(*size as f32).ceil()).fold(1.0, f32::max);
    let tallest = table
        .rows
        .iter()
        .flat_map(|(_, work)| work)
        .map(|&work| power(work as f32).ceil())
        .fold(1.0, f32::max);
    let at =
        |across: f32, up: f32| area.lerp_inside([(across / widest).min(1.0), 1.0 - up / tallest]);

    let (rule, small) = (Stroke::new(1.0, ink(palette::BUTTON)), FontId::proportional(12.0));
    let number = |at: Pos2, anchor, power| {
        painter.text(at, anchor, ten_to_the(power), small.clone(), ink(palette::DIM))
    };
    for up in 0..=tallest as u32 {
        painter.hline(area.x_range(), at(0.0, up as f32).y, rule);
        number(at(0.0, up as f32) - egui::vec2(6.0, 0.0), Align2::RIGHT_CENTER, up);
    }
    for across in 0..=widest as u32 {
        number(at(across as f32, 0.0) + egui::vec2(0.0, 5.0), Align2::CENTER_TOP, across);
    }
    let now = at(power(size_now as f32), tallest);
    painter.vline(now.x, area.y_range(), Stroke::new(1.0, ink(palette::DIM)));
    painter.text(
        now + egui::vec2(4.0, 1.0),
        Align2::LEFT_TOP,
        "now",
        small.clone(),
        ink(palette::DIM),
    );

    for (way, (sign, colour)) in pens(table).take(table.ways.len()).enumerate() {
        let points: Vec<Pos2> = table
            .rows
            .iter()
            .map(|(size, work)| at(power(*size as f32), power(work[way] as f32)))
            .collect();
        // Earlier ways are bolder, so that they still show where a later one lies on top.
        let boldness = (table.ways.len() - 1 - way).pow(2) as f32;
        painter.add(Shape::line(points.clone(), Stroke::new(2.0 + boldness, ink(colour))));
        for point in points {
            painter.text(
                point,
                Align2::CENTER_CENTER,
                sign,
                FontId::monospace(14.0 + 3.0 * boldness),
                ink(colour),
            );
        }
    }
}

fn ten_to_the(power: u32) -> String {
    let thousands = ["", "k", "M", "G"].get(power as usize / 3).unwrap_or(&"?");
    format!("{}{thousands}", 10u32.pow(power % 3))
}
