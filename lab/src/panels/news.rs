//! What came of the student's last save, and what their code prints.

use bevy_egui::egui::{self, Ui};
use lesson_kit::view::Colour;
use session::Order;
use session::live::Change;

use super::PanelParams;
use super::style::{dim, tinted};
use crate::{notices, palette};

pub(super) fn show(ui: &mut Ui, params: &mut PanelParams) {
    let (news, report) = (&params.workbench.news, &params.shown.report);
    let mut lines: Vec<(String, Colour, Option<u32>)> = Vec::new();
    if let Some(error) = &params.workbench.compile_error {
        lines.push((format!("✖ {error}"), palette::RED, None));
    }
    lines.extend(params.files.problem.iter().map(|why| (format!("✖ {why}"), palette::RED, None)));
    if let Some(trouble) = &news.trouble {
        let just_before = trouble.tick().map(|tick| tick - 1);
        lines.push((format!("✖ {trouble} Fix it and save."), palette::RED, just_before));
    }
    let is_told_below = |panic| report.findings.contains(panic);
    if let Some(panic) =
        report.panic.as_ref().filter(|it| params.screen.follows_saves && !is_told_below(it))
    {
        lines.push((
            format!("✖ Tick {}: {}", panic.tick, panic.fault),
            palette::RED,
            Some(panic.tick),
        ));
    }
    let is_recent = !notices::is_news_old(&params.workbench);
    lines.extend(
        news.losses
            .iter()
            .filter(|_| is_recent)
            .map(|loss| (format!("⚠ {loss}"), palette::AMBER, None)),
    );
    match news.change.as_ref().filter(|_| is_recent && params.workbench.compile_error.is_none()) {
        Some(change @ Change::From(tick, _)) => {
            lines.push((change.to_string(), palette::BLUE, Some(*tick)));
        }
        Some(change) => lines.push((change.to_string(), palette::DIM, None)),
        None => {}
    }

    for (words, colour, tick) in lines {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.y = 1.0;
            ui.label(tinted(words.replace('`', "\""), colour));
            if let Some(tick) = tick.filter(|&tick| tick != params.shown.report.tick)
                && ui
                    .add(
                        egui::Button::new(format!("Go to tick {tick}"))
                            .wrap_mode(egui::TextWrapMode::Extend),
                    )
                    .clicked()
            {
                params.requests.tell_game(Order::Jump(tick));
            }
        });
    }
}

pub(super) fn prints(ui: &mut Ui, params: &PanelParams) {
    let prints = &params.workbench.news.prints;
    if prints.is_empty() {
        ui.label(dim("What your code prints shows here, beside its tick.").small());
    }
    let digits = prints.first().map_or(0, |(tick, _)| tick.to_string().len());
    for (tick, printed) in prints {
        let colour = if *tick >= params.shown.report.tick { palette::TEXT } else { palette::DIM };
        let mut lines = printed.lines.join("\n");
        if printed.more > 0 {
            lines += &format!("\n(and {} more lines)", printed.more);
        }
        ui.horizontal_top(|ui| {
            ui.label(tinted(format!("tick {tick:>digits$}"), palette::BLUE).monospace());
            ui.add(egui::Label::new(tinted(lines, colour).monospace()).wrap());
        });
    }
}
