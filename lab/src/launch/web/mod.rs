//! The lab in a web page.

mod address;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, egui};
use lesson_kit::{Document, text};
use session::captions::Device;
use session::{Action, Catalog, Look, Opening, PadKey, Place};

use super::{alone, window};
use crate::board::{GameBoard, Shown};
use crate::games::Games;
use crate::panels::spaced;
use crate::platform::page;
use crate::request::{Request, Requests};
use crate::screen::{Notice, Screen};

/// Time for the first picture to be drawn.
const FRAMES_TO_SETTLE: u32 = 4;

fn in_the_page() -> Window {
    Window {
        canvas: Some("#lab".to_owned()),
        fit_canvas_to_parent: true,
        // The page keeps back only the lab's own keys, so the browser's shortcuts still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// One game with no panels.
pub(crate) fn run_alone(title: &str, board: Result<GameBoard, String>) -> ExitCode {
    let Ok(board) = board.inspect_err(|why| page::fail(why)) else { return ExitCode::FAILURE };
    let device = Device::of(page::is_touch_screen());
    page::set_title(title);
    let keys = board.session().frame(&Look::default()).report.keys;
    show_keys(&[(Action::Pause, "play / pause")], &keys, |key| key.name.clone());
    alone::app(in_the_page(), board, device).add_systems(Last, announce_first_picture).run();
    ExitCode::SUCCESS
}

pub(crate) fn run(catalog: Catalog) -> ExitCode {
    let mut app = window::app(in_the_page(), Games::new(catalog), None, &[]);
    app.world_mut().resource_mut::<Screen>().is_touch_screen = page::is_touch_screen();
    app.add_plugins(address::plugin).add_systems(First, (open_upload, take_paste));
    app.add_systems(Last, (announce_first_picture, describe_controls)).run();
    ExitCode::SUCCESS
}

fn open_upload(mut requests: ResMut<Requests>, mut screen: ResMut<Screen>) {
    let Some(bytes) = page::upload() else { return };
    let name = text::printable(&page::upload_name());
    match Document::text_of(bytes) {
        Ok(text) => requests.push_back(Request::Open(Opening::file(name, text).at(Place::End))),
        Err(error) => screen.notice = Some(Notice::Failed(format!("{name}: {error}"))),
    }
}

/// `bevy_egui` has a clipboard for pages, but it would bring an image encoder into the download.
fn take_paste(mut input: Single<&mut EguiInput>) {
    input.events.extend(page::pasted().map(egui::Event::Paste));
}

fn announce_first_picture(mut commands: Commands, mut frames: Local<u32>) {
    if *frames < FRAMES_TO_SETTLE {
        commands.write_message(RequestRedraw);
        *frames += 1;
        if *frames == FRAMES_TO_SETTLE {
            page::ready();
        }
    }
}

/// A touch screen gets a button for each key that does something, and for no other.
fn describe_controls(screen: Res<Screen>, shown: Single<&Shown>) {
    let run = if shown.report.run.is_running() { "freeze" } else { "run" };
    let time = [(Action::Pause, run), (Action::StepBack, "back"), (Action::Step, "step")];
    if screen.game.is_some() {
        show_keys(&time, &shown.report.keys, |key| spaced(&key.word));
    } else {
        page::show_keys("[]");
    }
    page::set_dialog(&screen.dialog.map(|dialog| format!("{dialog:?}")).unwrap_or_default());
}

/// A key whose label is not its own alone is called by `name`.
fn show_keys(actions: &[(Action, &str)], own: &[PadKey], name: fn(&PadKey) -> String) {
    let button = |&(action, label): &(Action, &str)| [action.spare_code(), label].map(String::from);
    let is_alone = |key: &PadKey| own.iter().filter(|it| it.label == key.label).count() == 1;
    let label =
        |key: &PadKey| key.label.clone().filter(|_| is_alone(key)).unwrap_or_else(|| name(key));
    let own = own.iter().map(|key| [key.code.clone(), label(key)]);
    let all = actions.iter().map(button).chain(own).chain([button(&(Action::Restart, "restart"))]);
    page::show_keys(&serde_json::json!(Vec::from_iter(all)).to_string());
}
