//! The systems that every board needs, in their order.

use bevy::prelude::*;
use bevy::render::RenderApp;

use super::best_scores::{self, BestScores};
use super::files::GameFiles;
use super::game_board::{self, GameBoard};
use super::modifiers;
use super::painter::{self, Painted};
use super::player_input::{self, PlayerInput};
use super::sound::{self, Cue, Muted, Speaker};
use super::stage::{self, Shown, Stage};
use crate::model::{self, GameSystems};

/// Plays and draws every [`GameBoard`]. Add it after `DefaultPlugins`.
///
/// It adds no camera, and leaves your clear colour and your fixed timestep as they are. Boards tick
/// in `FixedUpdate`, so your systems in `Update` see the state that is drawn in that frame.
///
/// ```no_run
/// use bevy::prelude::*;
/// use lab::{GameBoard, GamePlugin};
/// use state_core::paddle::Paddle;
///
/// fn main() {
///     let mut app = App::new();
///     app.add_plugins((DefaultPlugins, GamePlugin));
///     app.add_systems(Startup, set_up).add_systems(Update, follow_the_paddle).run();
/// }
///
/// fn set_up(mut commands: Commands) -> Result {
///     commands.spawn(Camera2d);
///     commands.spawn((GameBoard::new(Paddle::default())?, Transform::from_xyz(-200.0, 0.0, 0.0)));
///     Ok(())
/// }
///
/// fn follow_the_paddle(board: Single<&GameBoard>, mut colour: ResMut<ClearColor>) {
///     if let Some(state) = board.state::<Paddle>() {
///         colour.0 = Color::hsl(30.0 * state.paddle as f32, 0.5, 0.1);
///     }
/// }
/// ```
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        StagePlugin::add_once(app);
        app.add_systems(RunFixedMainLoop, game_board::record_wishes.in_set(GameSystems::Wish));
        app.add_systems(FixedUpdate, game_board::tick.in_set(GameSystems::Tick));
        let draw = (game_board::draw, best_scores::keep, game_board::frame_the_picture).chain();
        app.add_systems(Update, draw.in_set(BoardSystems::MakeFrames));
        app.add_systems(PostUpdate, game_board::end_frame).add_observer(clear_stage::<GameBoard>);
    }
}

/// The parts of [`GameSystems::Draw`] that are ours.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum BoardSystems {
    MakeFrames,
    Paint,
}

/// From the window to [`PlayerInput`], and from each [`Shown`] to the screen.
pub(super) struct StagePlugin;

impl StagePlugin {
    pub(super) fn add_once(app: &mut App) {
        if !app.is_plugin_added::<Self>() {
            app.add_plugins(Self);
        }
    }
}

impl Plugin for StagePlugin {
    fn build(&self, app: &mut App) {
        model::configure_sets(app);
        app.add_plugins(modifiers::plugin).add_message::<PlayerInput>();
        app.register_required_components::<Stage, Painted>();
        app.init_resource::<GameFiles>().init_resource::<BestScores>();
        app.init_resource::<Speaker>().init_resource::<Muted>();
        app.add_message::<Cue>().add_systems(Last, sound::play);
        app.add_systems(PreUpdate, player_input::read_window);

        let in_order = (BoardSystems::MakeFrames, BoardSystems::Paint).chain();
        app.configure_sets(Update, in_order.in_set(GameSystems::Draw));
        let draw = (stage::place_pictures, painter::paint_stages);
        app.add_systems(Update, draw.chain().in_set(BoardSystems::Paint));
    }

    fn finish(&self, app: &mut App) {
        painter::prepare(app);
        let is_real = app.get_sub_app(RenderApp).is_some();
        app.world_mut().resource_mut::<Speaker>().is_plugged_in = is_real;
        app.world_mut().resource_mut::<BestScores>().are_stored = is_real;
    }
}

/// The picture and the sound go with their game.
pub(super) fn clear_stage<C: Component>(
    removed: On<Remove, C>,
    mut stages: Query<&mut Shown>,
    mut cues: MessageWriter<Cue>,
) {
    cues.write(Cue::Silence);
    if let Ok(mut shown) = stages.get_mut(removed.entity) {
        *shown = Shown::default();
    }
}
