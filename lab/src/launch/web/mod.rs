//! The lab in a web page.

mod address;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, egui};
use lesson_kit::view::Keycap;
use lesson_kit::{Document, text};
use session::{Catalog, Look, Opening, Place};

use super::{alone, window};
use crate::board::GameBoard;
use crate::board::Shown;
use crate::board::captions::Device;
use crate::board::keycodes;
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
    show_keys([["Pause", "play / pause"].map(String::from)], &keys);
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
    let time =
        [["Pause", run], ["Comma", "back"], ["Period", "step"]].map(|it| it.map(String::from));
    if screen.game.is_some() {
        show_keys(time, &shown.report.keys);
    } else {
        show_keys([], &[]);
    }
    page::set_dialog(&screen.dialog.map(|dialog| format!("{dialog:?}")).unwrap_or_default());
}

fn show_keys<const COUNT: usize>(first: [[String; 2]; COUNT], own: &[(Keycap, String)]) {
    let own = own.iter().map(|(key, word)| [keycodes::name_of(*key), spaced(word)]);
    page::show_keys(&serde_json::json!(Vec::from_iter(first.into_iter().chain(own))).to_string());
}
