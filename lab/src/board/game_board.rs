//! A session on an entity: record wishes, tick, draw.

use std::any::Any;

use bevy::prelude::*;
use lesson_kit::keyboard::{self, RESTART_KEY};
use lesson_kit::view::Colour;
use lesson_kit::{Lesson, Replay};
use session::{Event, Frame, Look, Order, Place, Playable, Run, Session};

use super::captions::{self, Device};
use super::controls::Controls;
use super::player_input::PlayerInput;
use super::stage::{Footer, Room, Shown, Stage};
use crate::model::Clock;
use crate::palette;

/// One game with its history, on an entity whose `Transform` places its middle.
/// [`GamePlugin`](crate::GamePlugin) draws it as sprites that are the entity's children, from the
/// entity's `z` to one above it.
#[derive(Component)]
#[require(Stage)]
pub struct GameBoard {
    /// The room for the board, its score and its captions, in world units. It starts as 640 by 480.
    pub size: Vec2,
    /// Whether the keyboard and the pointer play it. That starts as true.
    pub listens: bool,
    pub(crate) host: Host,
    pub(crate) game: Box<dyn Playable>,
    /// What its frames must hold.
    pub(crate) look: Look,
    /// What the game has said in this frame.
    pub(crate) events: Vec<Event>,
    pub(crate) clock: Clock,
    /// What the latest frame was made from, so that a resting game costs nothing to show.
    drawn_from: Option<(u64, Run, Look)>,
}

/// The app that a board is in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Host {
    OwnApp,
    /// `lab::play`, where Space pauses.
    Play(Device),
    /// The lab passes on the board's orders, sets its room and writes its words.
    Lab,
}

impl GameBoard {
    /// A new game, which waits for its first key. It fails if a binding of the view clashes.
    pub fn new<G: Lesson>(game: G) -> Result<Self, String> {
        keyboard::refuse_clashes(&G::view())?;
        Ok(Self::of(Box::new(Session::new(Replay::new(game), Place::Start)), Host::OwnApp))
    }

    pub(crate) fn of(game: Box<dyn Playable>, host: Host) -> Self {
        let (size, listens) = (Vec2::new(640.0, 480.0), host != Host::Lab);
        let (look, events, clock) = default();
        let mut board = Self { size, listens, host, game, look, events, clock, drawn_from: None };
        board.take_in(Vec::new());
        board
    }

    /// The state after the last tick, if the game is a `G`.
    pub fn state<G: Lesson>(&self) -> Option<&G::State> {
        Some(self.session().timeline::<G>()?.now().subject().state())
    }

    /// The open game, with its history.
    pub fn session(&self) -> &Session {
        let game: &dyn Any = &*self.game;
        game.downcast_ref().expect("only the lab has a game in another process")
    }

    /// Presses a key, freezes the clock, steps back, or does whatever else an order can.
    pub fn obey(&mut self, order: Order) {
        let events = self.game.obey(order);
        self.take_in(events);
    }

    /// Goes on with a long jump, and takes in what a child process has sent.
    pub(crate) fn catch_up(&mut self) {
        let events = self.game.catch_up();
        self.take_in(events);
    }

    fn take_in(&mut self, events: Vec<Event>) {
        self.events.extend(events);
        self.clock.set_running(self.game.run() == Run::Running);
    }

    fn device(&self) -> Option<Device> {
        let device = if let Host::Play(device) = self.host { device } else { Device::Keyboard };
        self.listens.then_some(device)
    }

    fn caption(&self, Frame { pictures, report, .. }: &Frame) -> Option<(String, Colour)> {
        if let Some(finding) = report.findings.first() {
            return Some((format!("✖ {}", finding.fault).replace('`', "\""), palette::RED));
        } else if let Some(halt) = &pictures[0].status.halt {
            return Some(captions::of_halt(halt, self.device()));
        }
        let (text, colour) = match (report.run, self.device()) {
            (Run::Frozen, _) if self.host == Host::Play(Device::Keyboard) => {
                ("⏸ Paused.  Space continues.", palette::BLUE)
            }
            (Run::Frozen, _) => ("⏸ Paused.", palette::BLUE),
            (Run::Waiting, Some(Device::Keyboard)) => {
                ("Make a move, or press Enter, to start.", palette::TEXT)
            }
            (Run::Waiting, Some(Device::TouchScreen)) => ("Make a move to start.", palette::TEXT),
            _ => return None,
        };
        Some((text.to_owned(), colour))
    }
}

/// Before this frame's ticks: each key becomes a wish. The lab does this itself, in `input.rs`.
pub(super) fn record_wishes(
    mut inputs: MessageReader<PlayerInput>,
    mut boards: Query<(&mut GameBoard, Controls)>,
) {
    for input in inputs.read() {
        for (mut board, mut controls) in boards.iter_mut().filter(|it| it.0.host != Host::Lab) {
            let is_pause = matches!(input, PlayerInput::KeyDown(KeyCode::Space | KeyCode::Pause));
            if is_pause && board.host != Host::OwnApp {
                board.obey(Order::RunOrFreeze);
            } else if let Some(order) = controls.order_for(input, board.listens) {
                board.obey(order);
                // A new game is the only way on from a broken law, or from quitting.
                if order == Order::Press(RESTART_KEY) && board.game.run() == Run::Frozen {
                    board.obey(Order::FreezeOrRun);
                }
            }
        }
    }
}

/// Once for each period that has passed: the game decides, then changes.
pub(super) fn tick(time: Res<Time>, mut boards: Query<&mut GameBoard>) {
    for board in boards.iter_mut().map(Mut::into_inner) {
        board.clock.add_time(time.delta());
        while board.clock.take_tick(board.game.period()) {
            board.obey(Order::Tick);
        }
    }
}

/// After the ticks: the picture is drawn from the state.
pub(super) fn draw(time: Res<Time<Fixed>>, mut boards: Query<(&mut GameBoard, &mut Shown)>) {
    for (mut board, mut shown) in &mut boards {
        let mut look = board.look.clone();
        let source = Some((board.game.revision(), board.game.run(), look.clone()));
        let glides = board.clock.counts_time() && board.game.glides();
        look.progress = glides.then(|| board.clock.progress(board.game.period(), &time));

        if board.drawn_from != source {
            shown.0 = board.game.frame(&look);
            board.drawn_from = source;
        } else if glides {
            shown.0.pictures = board.game.pictures(&look);
        }
    }
}

pub(super) fn frame_the_picture(
    mut commands: Commands,
    mut boards: Query<(Entity, &GameBoard, &Shown, &mut Stage)>,
) {
    for (entity, board, shown, stage) in boards.iter_mut().filter(|it| it.1.host != Host::Lab) {
        stage.map_unchanged(|stage| &mut stage.room).set_if_neq(Room::of_size(board.size));
        let (caption, help) = (board.caption(shown), captions::help(shown, board.device()));
        commands.entity(entity).insert_if_neq(Footer { caption, help });
    }
}

pub(super) fn end_frame(mut boards: Query<&mut GameBoard>) {
    for mut board in &mut boards {
        board.clock.end_frame();
        board.events.clear();
    }
}
