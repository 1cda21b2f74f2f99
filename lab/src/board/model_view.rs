//! Gives a typed model the keys, the picture and the sounds of its game's view.

use std::marker::PhantomData;

use bevy::prelude::*;
use lesson_kit::view::{Moment, Sound, View};
use lesson_kit::{Button, Lesson, keyboard};
use session::captions::{self, Device};
use session::{Frame, InputMap, Picture};
use state_core::{Input, Step};

use super::controls::Controls;
use super::player_input::PlayerInput;
use super::plugin::{BoardSystems, StagePlugin, clear_stage};
use super::sound::Cue;
use super::stage::{Footer, Room, Shown, Stage, density_of};
use crate::model::{Clock, GameSystems, Model, ThreadSafeGame, Ticked, Wishes};
use crate::{palette, seed};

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
    /// The model that `keys` was made for.
    model_id: u64,
    has_music: bool,
}

impl<G: Lesson> ModelView<G> {
    /// It fails if a binding of the view clashes.
    pub fn new() -> Result<Self, String> {
        let view = G::view();
        keyboard::refuse_clashes(&view)?;
        let keys = InputMap::new(&view, &G::default());
        Ok(Self {
            size: Vec2::new(640.0, 480.0),
            listens: true,
            view,
            keys,
            model_id: 0,
            has_music: false,
        })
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
        app.add_systems(FixedUpdate, make_sounds::<G>.after(GameSystems::Tick));
        app.add_observer(clear_stage::<ModelView<G>>);
    }
}

fn record_wishes<G: Lesson + ThreadSafeGame>(
    mut inputs: MessageReader<PlayerInput>,
    mut views: Query<(Entity, &mut ModelView<G>, Controls)>,
    mut models: Query<(&mut Model<G>, &mut Wishes<G>)>,
) {
    let inputs = Vec::from_iter(inputs.read());
    for (entity, mut view, mut controls) in &mut views {
        let Ok((mut model, mut wishes)) = models.get_mut(entity) else { continue };
        if view.model_id != model.id() {
            let keys = InputMap::new(&view.view, model.game());
            view.keys.replace_keeping_held(keys);
            view.model_id = model.id();
        }
        let listens = view.listens;
        let mut buttons = Vec::new();
        for order in inputs.iter().filter_map(|input| controls.order_for(input, listens)) {
            let held = view.keys.held();
            buttons.extend(view.keys.obey(order));
            buttons.extend(held.into_iter().filter(|&it| !view.keys.holds(it)).map(Input::Release));
        }
        for button in buttons.into_iter().chain(view.bypass_change_detection().keys.report_move()) {
            match button {
                Input::Press(Button::Key(key)) => wishes.record(&model, Input::Press(key)),
                Input::Release(Button::Key(key)) => wishes.record(&model, Input::Release(key)),
                Input::Press(Button::Restart) => {
                    let reseeded = lesson_kit::reseeded(model.game(), seed::fresh().into());
                    *model = Model::new(reseeded.unwrap_or_else(|| model.game().clone()));
                    view.model_id = model.id();
                }
                Input::Release(Button::Restart) => {}
            }
        }
    }
}

/// A model remembers one earlier state, so of several ticks in one fixed step only the last is heard.
fn make_sounds<G: Lesson + ThreadSafeGame>(
    mut ticks: MessageReader<Ticked<G>>,
    mut models: Query<(Entity, &Model<G>, &Clock, &mut ModelView<G>)>,
    mut cues: MessageWriter<Cue>,
) {
    let ticks = Vec::from_iter(ticks.read());
    for (entity, model, clock, mut view) in &mut models {
        let mut has_music = view.has_music;
        if let Some(Ticked { decision, .. }) =
            ticks.iter().find(|it| it.entity == entity && it.tick == model.ticks())
        {
            let step =
                Step { before: model.before(), decision, after: model.state(), work: default() };
            let sounds = (view.view.sounds)(model.game(), &step);
            has_music = sounds.iter().any(|sound| matches!(sound, Sound::Music(_)));
            cues.write_batch(sounds.into_iter().map(Cue::Play));
        }
        let goes_on = has_music && clock.is_running() && model.broken_law().is_none();
        if (view.has_music || has_music) && !goes_on {
            cues.write(Cue::Play(Sound::Music("")));
        }
        view.bypass_change_detection().has_music = goes_on;
    }
}

fn draw<G: Lesson + ThreadSafeGame>(
    (time, windows): (Res<Time<Fixed>>, Query<&Window>),
    views: Query<(Entity, Ref<ModelView<G>>)>,
    mut stages: Query<(&mut Stage, &mut Shown, &mut Footer)>,
    models: Query<(Ref<Model<G>>, &Clock)>,
) {
    for (entity, view) in &views {
        let Ok((mut stage, mut shown, mut footer)) = stages.get_mut(entity) else { continue };
        let Ok((model, clock)) = models.get(entity) else { continue };
        if !(view.view.is_smooth || view.is_changed() || model.is_changed()) {
            continue;
        }
        let (game, state) = (model.game(), model.state());
        let mut moment = Moment::new(game, state);
        if view.view.is_smooth && model.broken_law().is_none() {
            (moment.before, moment.progress) =
                (model.before(), clock.progress(game.period(), &time));
        }
        let mut picture = Picture::default();
        (picture.canvas, picture.status) =
            ((view.view.draw)(&moment), (view.view.status)(game, state));
        view.keys.mark_cursor(&mut picture.canvas);

        let device = view.listens.then_some(Device::Keyboard);
        let broken =
            model.broken_law().map(|law| (format!("✖ It broke the law \"{law}\"."), palette::RED));
        shown.0 = Frame::default();
        shown.0.pictures.push(picture);
        view.keys.describe(&mut shown.0.report);
        footer.caption = broken.or_else(|| captions::of(&shown, device, false));
        footer.help = captions::help(&shown.report, device);
        stage.room = Room::of_size(view.size, density_of(&windows));
    }
}
