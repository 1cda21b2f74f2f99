//! The lab as a program on a desktop.

mod arguments;
mod frame_rate;
mod recorder;
mod screenshot;
mod size;
mod trouble;

use std::process::ExitCode;
use std::sync::OnceLock;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResizeConstraints};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use clap::Parser;
use lesson_kit::panics;

pub(crate) use arguments::Arguments;
pub(crate) use recorder::Recorder;

use super::window;
use crate::platform::disk::open_dropped_files;
use session::{Catalog, Prepared};

pub(crate) fn run(catalog: Catalog) -> ExitCode {
    match run_as_told(catalog, &Arguments::parse()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run_as_told(catalog: Catalog, arguments: &Arguments) -> Result<AppExit, String> {
    let game = arguments.game(&catalog)?;
    let recorder = arguments.record.clone().map(Recorder::new).transpose()?;

    // Bevy panics where it finds no display or graphics, and it may be asked only once.
    let exit = panics::catch(|| app(catalog, game, arguments, recorder.clone()).run());
    let saved = recorder.map_or(Ok(()), |recorder| recorder.finish());
    saved.and(exit.map_err(|panic| trouble::advice(&panic)))
}

fn app(
    catalog: Catalog,
    game: Option<Prepared>,
    arguments: &Arguments,
    recorder: Option<Recorder>,
) -> App {
    // Set before Bevy sets its own, which would not wake a sleeping window.
    static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();
    let handler = ctrlc::set_handler(|| {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        EVENT_LOOP.get().and_then(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp).ok());
    });
    handler.expect("no other Ctrl+C handler has been set");

    let resize_constraints =
        WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() };
    let resolution = arguments.size.unwrap_or(size::USUAL).into();
    let window = Window { resolution, resize_constraints, ..default() };
    let mut app = window::app(window, catalog, game, &arguments.panel);
    EVENT_LOOP.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());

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
