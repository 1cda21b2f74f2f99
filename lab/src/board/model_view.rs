//! Gives a typed model the keys and the picture of its game's view.

use std::marker::PhantomData;

use bevy::prelude::*;
use lesson_kit::view::{Moment, View};
use lesson_kit::{Button, Lesson, keyboard};
use session::{Frame, InputMap, Picture};
use state_core::Input;

use super::captions::{self, Device};
use super::controls::Controls;
use super::player_input::PlayerInput;
use super::plugin::{BoardSystems, StagePlugin, clear_stage};
use super::stage::{Footer, Room, Shown, Stage};
use crate::model::{Clock, GameSystems, Model, ThreadSafeGame, Wishes};

/// Beside a [`Model`], plays and draws it as its view says. It needs [`ViewPlugin`]. R restarts it.
#[derive(Component)]
#[require(Stage, Footer)]
pub struct ModelView<G: Lesson> {
    /// The room for the board, its score and its captions, in world units. It starts as 640 by 480.
    pub size: Vec2,
    /// Whether the keyboard and the pointer play it. That starts as true.
    pub listens: bool,
    view: View<G>,
    keys: InputMap<G>,
}

impl<G: Lesson> ModelView<G> {
    /// It fails if a binding of the view clashes.
    pub fn new(game: &G) -> Result<Self, String> {
        let view = G::view();
        keyboard::refuse_clashes(&view)?;
        let keys = InputMap::new(&view, game);
        Ok(Self { size: Vec2::new(640.0, 480.0), listens: true, view, keys })
    }
}

/// Plays and draws every [`ModelView<G>`]. Add it beside [`ModelPlugin<G>`](crate::ModelPlugin).
pub struct ViewPlugin<G>(PhantomData<fn() -> G>);

impl<G> Default for ViewPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Lesson + ThreadSafeGame> Plugin for ViewPlugin<G> {
    fn build(&self, app: &mut App) {
        StagePlugin::add_once(app);
        app.add_systems(RunFixedMainLoop, record_wishes::<G>.in_set(GameSystems::Wish));
        app.add_systems(Update, draw::<G>.in_set(BoardSystems::MakeFrames));
        app.add_observer(clear_stage::<ModelView<G>>);
    }
}

fn record_wishes<G: Lesson + ThreadSafeGame>(
    mut inputs: MessageReader<PlayerInput>,
    mut games: Query<(Entity, &mut ModelView<G>, Controls)>,
    mut models: Query<(&Model<G>, &mut Wishes<G>, &mut Clock)>,
    mut commands: Commands,
) {
    let inputs = Vec::from_iter(inputs.read());
    for (entity, mut view, mut controls) in &mut games {
        let Ok((model, mut wishes, mut clock)) = models.get_mut(entity) else { continue };
        let mut buttons = Vec::new();
        for input in &inputs {
            let Some(order) = controls.order_for(input, view.listens) else { continue };
            let held = view.keys.held();
            buttons.extend(view.keys.obey(order));
            buttons.extend(held.into_iter().filter(|&it| !view.keys.holds(it)).map(Input::Release));
        }
        for button in buttons.into_iter().chain(view.keys.report_move()) {
            match button {
                Input::Press(Button::Key(key)) => wishes.record(model, Input::Press(key)),
                Input::Release(Button::Key(key)) => wishes.record(model, Input::Release(key)),
                Input::Press(Button::Restart) => {
                    commands.entity(entity).insert(Model::new(model.game().clone()));
                    clock.set_running(true);
                }
                Input::Release(Button::Restart) => {}
            }
        }
    }
}

fn draw<G: Lesson + ThreadSafeGame>(
    time: Res<Time<Fixed>>,
    mut games: Query<(Entity, &ModelView<G>, &mut Stage, &mut Shown, &mut Footer)>,
    models: Query<(&Model<G>, &Clock)>,
) {
    for (entity, view, stage, mut shown, mut footer) in &mut games {
        let Ok((model, clock)) = models.get(entity) else { continue };
        let (game, state) = (model.game(), model.state());
        let mut moment = Moment::new(game, state);
        if view.view.is_smooth {
            (moment.before, moment.progress) =
                (model.before(), clock.progress(game.period(), &time));
        }
        let mut picture = Picture::default();
        (picture.canvas, picture.status) =
            ((view.view.draw)(&moment), (view.view.status)(game, state));
        view.keys.mark_cursor(&mut picture.canvas);

        let device = view.listens.then_some(Device::Keyboard);
        footer.caption = picture.status.halt.as_ref().map(|halt| captions::of_halt(halt, device));
        shown.0 = Frame::default();
        (shown.0.pictures, shown.0.report.key_help) = (vec![picture], view.keys.help());
        footer.help = captions::help(&shown, device);
        stage.into_inner().room = Room::of_size(view.size);
    }
}
