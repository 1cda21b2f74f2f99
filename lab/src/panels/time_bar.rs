//! Freeze, step, scrub and speed.

use bevy_egui::egui::{self, Align, Align2, FontId, Layout, Ui};
use session::{Action, Order};

use super::PanelParams;
use super::style::at_least;
use crate::palette::{self, ink};
use crate::request::Request;

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams) {
    ui.horizontal(|ui| {
        // On a touch screen the page has these, and the slider needs the room.
        if !params.screen.is_touch_screen {
            clock_buttons(ui, params);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            button(ui, params, "+", "Faster (=)", Request::ChangeSpeed(1));
            let speed = params.clock.relative_speed_f64();
            let speed =
                if speed < 1.0 { format!("1/{}×", 1.0 / speed) } else { format!("{speed}×") };
            ui.monospace(format!("{speed:^4}"));
            button(ui, params, "−", "Slower (-)", Request::ChangeSpeed(-1));

            let (tick, end) = (params.shown.report.tick, params.shown.report.end);
            let digits = end.to_string().len();
            let of_end =
                if ui.available_width() > 320.0 { format!(" of {end}") } else { String::new() };
            ui.monospace(format!("tick {tick:>digits$}{of_end}"));
            slider(ui, params);
        });
    });
}

fn clock_buttons(ui: &mut Ui, params: &mut PanelParams) {
    let is_running = params.shown.report.run.is_running();
    let tip = |words, action: Action| {
        format!("{words} ({})", action.key_name(&params.shown.report.bound))
    };
    let (sign, run) =
        if is_running { ("⏸", tip("Freeze", Action::Pause)) } else { ("⏵", "Run".to_owned()) };
    let (back, step) = (tip("Step back", Action::StepBack), tip("Step", Action::Step));
    button(ui, params, "⏮", &back, Request::Game(Order::StepBack));
    button(ui, params, sign, &run, Request::Game(Order::RunOrFreeze));
    button(ui, params, "⏭", &step, Request::Game(Order::Step));
}

fn button(ui: &mut Ui, params: &mut PanelParams, sign: &str, tip: &str, request: Request) {
    if ui
        .add(egui::Button::new(sign).min_size(at_least(ui, 36.0, 26.0)))
        .on_hover_text(tip)
        .clicked()
    {
        params.requests.push_back(request);
    }
}

fn slider(ui: &mut Ui, params: &mut PanelParams) {
    let (mut tick, end) = (params.shown.report.tick, params.shown.report.end.max(1));
    ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
    let slider = egui::Slider::new(&mut tick, 0..=end)
        .show_value(false)
        .trailing_fill(true)
        .smart_aim(false);
    let response = ui.add(slider);
    if response.changed() {
        params.requests.tell_game(Order::Jump(tick));
    }

    let rail = response.rect.shrink2(egui::vec2(response.rect.height() * 0.3, 0.0));
    let activity = &params.shown.report.lane.activity;
    let most = activity.iter().max().copied().unwrap_or(1);
    for (part, &inputs) in activity.iter().enumerate().filter(|(_, inputs)| **inputs > 0) {
        let along = ((part as f32 + 0.5) / (activity.len() as f32 - 1.0).max(1.0)).min(1.0);
        let below = rail.center().y + 7.0;
        let height = 2.0 + 4.0 * inputs as f32 / most as f32;
        ui.painter().vline(
            egui::lerp(rail.x_range(), along),
            below..=below + height,
            (2.0, ink(palette::DIM)),
        );
    }
    for &troubled in &params.shown.report.troubled_ticks {
        let above =
            egui::pos2(egui::lerp(rail.x_range(), troubled as f32 / end as f32), rail.top() + 1.0);
        ui.painter().text(
            above,
            Align2::CENTER_CENTER,
            "⏷",
            FontId::proportional(16.0),
            ink(palette::RED),
        );
    }
}
