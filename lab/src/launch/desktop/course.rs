//! The lab's side of `course lab`, which builds and checks each save and reports it.

use std::any::Any;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use lesson_kit::lab_message::{FROM_LAB_PREFIX, ToLab};
use session::live::{News, Program, Remote};
use session::{Card, Playable};

use super::waking::{wake, wake_and_quit};
use crate::board::{GameBoard, GameFiles};
use crate::games::Games;
use crate::model::GameSystems;
use crate::screen::{Panel, Screen};
use crate::workbench::{Outbox, Workbench};

#[derive(Resource)]
pub(super) struct Inbox(SyncCell<Receiver<Incoming>>);

enum Incoming {
    Code(Program, Vec<Card>),
    Other(ToLab),
}

impl Inbox {
    /// Waits for the first build, which the games then run in.
    pub(super) fn listen(root: PathBuf, games: &mut Games) -> Result<Self, String> {
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let lines = io::stdin().lock().lines().map_while(Result::ok);
            for message in lines.map_while(|line| serde_json::from_str(&line).ok()) {
                let _ = sender.send(with_its_cards(message, &root));
                wake();
            }
            // `course` has gone, however that came about.
            wake_and_quit();
        });
        match messages.recv() {
            Ok(Incoming::Code(program, cards)) => games.run_in(program, cards, wake),
            Ok(Incoming::Other(ToLab::Broken(why))) => return Err(why),
            _ => return Err("only `cargo course lab` can open the lab with --checkout".to_owned()),
        }
        Ok(Self(SyncCell::new(messages)))
    }

    pub(super) fn install(self, app: &mut App, is_project: bool) {
        let mut screen = app.world_mut().resource_mut::<Screen>();
        (screen.follows_saves, screen.shows_trail, screen.is_project) = (true, true, is_project);
        screen.microscope.toggle(Panel::Exercise);
        app.insert_resource(self).add_systems(First, receive);
        app.add_systems(
            Update,
            (gather_news.after(GameSystems::Draw), send_to_course, list_own_replays),
        );
    }
}

fn with_its_cards(message: ToLab, root: &Path) -> Incoming {
    let ToLab::Built(file) = message else { return Incoming::Other(message) };
    let program = Program::disposable(file, root.to_owned());
    match session::live::cards_of(&program) {
        Ok(cards) => Incoming::Code(program, cards),
        Err(trouble) => Incoming::Other(ToLab::Broken(trouble.to_string())),
    }
}

fn receive(
    mut inbox: ResMut<Inbox>,
    (mut games, mut board): (ResMut<Games>, Option<Single<&mut GameBoard>>),
    (mut workbench, mut screen): (ResMut<Workbench>, ResMut<Screen>),
    mut files: ResMut<GameFiles>,
) {
    for message in inbox.0.get().try_iter() {
        match message {
            Incoming::Code(program, cards) => {
                let open = screen.game.map(|place| games.cards[place].name);
                let remote = board.as_mut().and_then(|board| remote(&mut *board.game));
                if let Some(remote) =
                    remote.filter(|_| cards.iter().any(|it| Some(it.name) == open))
                {
                    remote.swap(&program);
                }
                games.run_in(program, cards, wake);
                files.forget();
                (workbench.compile_error, screen.notice) = (None, None);
            }
            Incoming::Other(ToLab::AssetsSaved) => files.forget(),
            Incoming::Other(ToLab::Broken(why)) => {
                log(&why);
                workbench.compile_error = Some(why);
            }
            Incoming::Other(ToLab::Sheet(sheet)) => {
                if workbench.is_checking {
                    log(format!("{}: {}", sheet.id, sheet.status));
                }
                (workbench.sheet, workbench.is_checking) = (Some(*sheet), false);
            }
            Incoming::Other(ToLab::Checking) => workbench.is_checking = true,
            Incoming::Other(ToLab::Built(_)) => {}
        }
    }
}

fn remote(session: &mut dyn Playable) -> Option<&mut Remote> {
    (session as &mut dyn Any).downcast_mut()
}

fn gather_news(
    mut board: Option<Single<&mut GameBoard>>,
    (mut workbench, mut screen): (ResMut<Workbench>, ResMut<Screen>),
    mut has_printed: Local<bool>,
) {
    let remote = board.as_mut().and_then(|board| remote(&mut *board.game));
    let news = remote.map_or_else(News::default, |remote| remote.news());
    if news == workbench.news {
        return;
    }
    news.trouble.iter().filter(|_| news.trouble != workbench.news.trouble).for_each(log);
    news.change.iter().filter(|_| news.change != workbench.news.change).for_each(log);
    if !news.prints.is_empty() && !std::mem::replace(&mut *has_printed, true) {
        screen.microscope.panels.insert(Panel::Prints);
    }
    if (&news.change, &news.losses) != (&workbench.news.change, &workbench.news.losses) {
        workbench.played_since_the_news = default();
    }
    workbench.news = news;
}

/// Each dialog offers the files as they are when it opens.
fn list_own_replays(screen: Res<Screen>, mut games: ResMut<Games>, mut was_open: Local<bool>) {
    if !std::mem::replace(&mut *was_open, screen.dialog.is_some()) && *was_open {
        games.read_folders();
    }
}

fn send_to_course(mut messages: ResMut<Outbox>) {
    for message in messages.drain(..) {
        log(format!("{FROM_LAB_PREFIX}{}", serde_json::json!(message)));
    }
}

fn log(line: impl std::fmt::Display) {
    // If `course` has gone, the lab is about to quit.
    let _ = writeln!(io::stdout(), "{line}");
}
