//! The lab as a program on a desktop.

mod arguments;
mod course;
mod frame_rate;
mod recorder;
mod screenshot;
mod size;
mod trouble;
mod waking;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResizeConstraints};
use clap::Parser;
use lesson_kit::panics;
use session::Catalog;
use session::captions::Device;

pub(crate) use arguments::Arguments;
pub(crate) use recorder::Recorder;

use self::course::Inbox;
use super::{alone, window};
use crate::board::{GameBoard, GameFiles};
use crate::games::{Games, ReadyGame};
use crate::platform::disk::open_dropped_files;

pub(crate) fn run(catalog: Catalog) -> ExitCode {
    code_for(run_as_told(catalog, &Arguments::parse()))
}

/// One game with no panels.
pub(crate) fn run_alone(title: &str, board: Result<GameBoard, String>) -> ExitCode {
    let window = Window { title: title.to_owned(), resolution: size::USUAL.into(), ..default() };
    code_for(board.and_then(|board| {
        let run = || {
            alone::app(window, board, Device::Keyboard)
                .add_systems(Startup, size::fit_the_screen)
                .run()
        };
        panics::catch(run).map_err(|panic| trouble::advice(&panic))
    }))
}

fn code_for(exit: Result<AppExit, String>) -> ExitCode {
    match exit {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run_as_told(catalog: Catalog, arguments: &Arguments) -> Result<AppExit, String> {
    let mut games = Games::new(if arguments.project { Catalog::default() } else { catalog });
    let inbox =
        arguments.checkout.clone().map(|root| Inbox::listen(root, &mut games)).transpose()?;
    let game = arguments.game(&games)?;
    let recorder = arguments.record.clone().map(Recorder::new).transpose()?;

    // Bevy panics where it finds no display or graphics, and it may be asked only once.
    let exit = panics::catch(|| {
        let mut app = app(games, game, arguments, recorder.clone());
        if let Some(inbox) = inbox {
            inbox.install(&mut app, arguments.project);
        }
        app.run()
    });
    let saved = recorder.map_or(Ok(()), |recorder| recorder.finish());
    saved.and(exit.map_err(|panic| trouble::advice(&panic)))
}

fn app(
    games: Games,
    game: Option<ReadyGame>,
    arguments: &Arguments,
    recorder: Option<Recorder>,
) -> App {
    // Set before Bevy sets its own, which would not wake a sleeping window.
    ctrlc::set_handler(waking::wake_and_quit).expect("no other Ctrl+C handler has been set");

    let resize_constraints =
        WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() };
    let resolution = arguments.size.unwrap_or(size::USUAL).into();
    let window = Window { resolution, resize_constraints, ..default() };
    let mut app = window::app(window, games, game, &arguments.panel);
    waking::install(&app);
    app.world_mut().resource_mut::<GameFiles>().folder =
        arguments.checkout.as_ref().map(|root| root.join("assets"));

    app.add_systems(First, (open_dropped_files, quit_without_window));
    if let Some(recorder) = recorder {
        recorder.install(&mut app);
    }
    if arguments.size.is_none() && arguments.screenshot.is_none() {
        app.add_systems(Startup, size::fit_the_screen);
    }
    if let Some(path) = &arguments.screenshot {
        screenshot::take_and_exit(&mut app, path.clone());
    }
    if arguments.frame_rate {
        app.add_systems(Last, frame_rate::print);
    }
    app
}

/// Another program can destroy the window without asking it to close.
fn quit_without_window(mut events: MessageReader<WindowEvent>, mut exit: MessageWriter<AppExit>) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowDestroyed(_))) {
        exit.write(AppExit::Success);
    }
}
