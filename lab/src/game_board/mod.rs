//! A game inside somebody's own Bevy app: record wishes, tick, draw, and nothing else.

mod board;
mod drawing;
mod input;
mod layout;
mod lettering;

use bevy::prelude::*;

pub use board::GameBoard;

use crate::modifiers;
use crate::picture::Stamps;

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
        let before_ticks = RunFixedMainLoopSystems::BeforeFixedMainLoop;
        app.add_plugins(modifiers::plugin);
        app.add_systems(RunFixedMainLoop, input::record_wishes.in_set(before_ticks));
        app.add_systems(FixedUpdate, tick);
        app.add_systems(Update, drawing::draw.run_if(resource_exists::<Stamps>));
    }

    fn finish(&self, app: &mut App) {
        // An app with no renderer, such as a test's, still plays.
        if app.world().contains_resource::<Assets<Image>>() {
            app.init_resource::<Stamps>().init_resource::<lettering::Lettering>();
        }
    }
}

fn tick(time: Res<Time>, mut boards: Query<&mut GameBoard>) {
    boards.iter_mut().for_each(|mut board| board.let_time_pass(time.delta()));
}
