//! A session on an entity: record wishes, tick, draw.

use std::any::Any;

use bevy::prelude::*;
use lesson_kit::view::{Colour, Sound};
use lesson_kit::{Lesson, Replay, keyboard};
use session::captions::{self, Device};
use session::{Action, Event, Frame, Look, Order, Place, Playable, Run, Session};

use super::controls::{Controls, action_of};
use super::files::GameFiles;
use super::player_input::PlayerInput;
use super::sound::{Cue, Muted};
use super::stage::{Footer, Room, Shown, Stage, density_of};
use crate::model::Clock;
use crate::palette;

/// One game with its history, on an entity whose `Transform` places its middle.
/// [`GamePlugin`](crate::GamePlugin) draws it as meshes that are the entity's children, from the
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
    /// What the game has said in this frame, apart from its sounds and its score.
    pub(crate) events: Vec<Event>,
    cues: Vec<Cue>,
    pub(super) best: u64,
    pub(crate) clock: Clock,
    /// What the latest frame was made from, so that a resting game costs nothing to show.
    drawn_from: Option<(u64, Run, Look)>,
}

/// The app that a board is in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Host {
    OwnApp,
    /// `lab::play`, where keys also pause and mute.
    Play(Device),
    /// The lab passes on the board's orders, sets its room and writes its words.
    Lab,
}

impl GameBoard {
    /// A new game, with the seed that it has. It fails if a binding of the view clashes.
    pub fn new<G: Lesson>(game: G) -> Result<Self, String> {
        keyboard::refuse_clashes(&G::view())?;
        Ok(Self::of(Box::new(Session::new(Replay::new(game), Place::Start)), Host::OwnApp))
    }

    pub(crate) fn of(game: Box<dyn Playable>, host: Host) -> Self {
        let (size, listens) = (Vec2::new(640.0, 480.0), host != Host::Lab);
        let (look, events, cues, best, clock, drawn_from) = default();
        let mut board =
            Self { size, listens, host, game, look, events, cues, best, clock, drawn_from };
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
        let (was_running, events) = (self.game.run().is_running(), self.game.obey(order));
        if was_running && !self.game.run().is_running() || matches!(order, Order::Restart(_)) {
            self.cues.push(Cue::Silence);
        }
        self.take_in(events);
    }

    /// Goes on with a long jump, and takes in what a child process has sent.
    pub(crate) fn catch_up(&mut self) {
        let events = self.game.catch_up();
        self.take_in(events);
    }

    fn take_in(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                // The tick that gave it has stopped the clock.
                Event::Sound(Sound::Music(_)) if !self.game.run().is_running() => {
                    self.cues.push(Cue::Play(Sound::Music("")));
                }
                Event::Sound(sound) => self.cues.push(Cue::Play(sound)),
                Event::Score(score) => self.best = self.best.max(score),
                _ => self.events.push(event),
            }
        }
        self.clock.set_running(self.game.run() == Run::Running);
    }

    fn device(&self) -> Option<Device> {
        let device = if let Host::Play(device) = self.host { device } else { Device::Keyboard };
        self.listens.then_some(device)
    }

    fn caption(&self, frame: &Frame) -> Option<(String, Colour)> {
        let must_ask =
            self.host == Host::OwnApp && self.listens && frame.report.run == Run::Waiting;
        let ask = || ("Make a move, or press Enter, to start.".to_owned(), palette::TEXT);
        captions::of(frame, self.device(), self.host != Host::OwnApp).or(must_ask.then(ask))
    }
}

/// Before this frame's ticks: each key becomes a wish. The lab does this itself, in `input.rs`.
pub(super) fn record_wishes(
    mut inputs: MessageReader<PlayerInput>,
    mut boards: Query<(&mut GameBoard, Controls)>,
    mut muted: ResMut<Muted>,
) {
    for input in inputs.read() {
        for (mut board, mut controls) in boards.iter_mut().filter(|it| it.0.host != Host::Lab) {
            let action = match *input {
                PlayerInput::KeyDown(key) if board.host != Host::OwnApp => {
                    action_of(key, controls.shown)
                }
                _ => None,
            };
            match (action, controls.order_for(input, board.listens)) {
                (Some(Action::Pause), _) => board.obey(Order::RunOrFreeze),
                (Some(Action::Mute), _) => muted.0 ^= true,
                (_, Some(order)) => {
                    board.obey(order);
                    // A new game is the only way on from a broken law, or from quitting.
                    if matches!(order, Order::Restart(_)) && board.game.run() == Run::Frozen {
                        board.obey(Order::FreezeOrRun);
                    }
                }
                (_, None) => {}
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
        look.best = board.best;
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
    (files, windows): (Res<GameFiles>, Query<&Window>),
) {
    for (entity, board, shown, stage) in boards.iter_mut().filter(|it| it.1.host != Host::Lab) {
        let problem = files.problem.as_ref().map(|why| (format!("✖ {why}"), palette::RED));
        let help = captions::help(&shown.report, board.device());
        let mut room = Room::of_size(board.size, density_of(&windows));
        if board.host != Host::OwnApp {
            room = room.filled(!shown.pictures[0].status.score.is_empty(), !help.is_empty());
        }
        stage.map_unchanged(|stage| &mut stage.room).set_if_neq(room);
        let caption = problem.or_else(|| board.caption(shown));
        commands.entity(entity).insert_if_neq(Footer { caption, help });
    }
}

pub(super) fn end_frame(mut boards: Query<&mut GameBoard>, mut cues: MessageWriter<Cue>) {
    for mut board in &mut boards {
        board.clock.end_frame();
        board.events.clear();
        cues.write_batch(board.cues.drain(..));
    }
}
