//! Any game as typed data in Bevy's world. It reads no keyboard and draws nothing.

mod clock;
mod components;
mod schedule;
mod tick;

use std::marker::PhantomData;

use bevy::prelude::*;

pub use clock::Clock;
pub use components::{CheckLaws, KeepReplay, Model, ThreadSafeGame, Wishes};
pub use schedule::GameSystems;
pub(crate) use schedule::configure_sets;
pub use tick::{LawBroken, Ticked};

/// Ticks every [`Model<G>`], each by its own [`Clock`].
///
/// Your systems record [`Wishes`], read the model, and hear of each tick as [`Ticked`]. It keeps no
/// history and checks no law, unless the entity has [`KeepReplay`] or [`CheckLaws`].
///
/// ```no_run
/// use bevy::prelude::*;
/// use lab::{GameSystems, Model, ModelPlugin, Ticked, Wishes};
/// use state_core::Input;
/// use state_core::paddle::{Paddle, Side};
///
/// fn main() {
///     let mut app = App::new();
///     app.add_plugins((MinimalPlugins, ModelPlugin::<Paddle>::default()));
///     app.add_systems(FixedUpdate, hold_left.in_set(GameSystems::Wish));
///     app.add_systems(Update, report.in_set(GameSystems::Draw));
///     app.world_mut().spawn(Model::new(Paddle::default()));
///     app.run();
/// }
///
/// fn hold_left(mut games: Query<(&Model<Paddle>, &mut Wishes<Paddle>)>) {
///     for (model, mut wishes) in &mut games {
///         wishes.record(model, Input::Press(Side::Left));
///     }
/// }
///
/// fn report(mut ticks: MessageReader<Ticked<Paddle>>) {
///     for ticked in ticks.read() {
///         println!("Tick {}: {:?}", ticked.tick, ticked.decision);
///     }
/// }
/// ```
pub struct ModelPlugin<G>(PhantomData<fn() -> G>);

impl<G> Default for ModelPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: ThreadSafeGame> Plugin for ModelPlugin<G> {
    fn build(&self, app: &mut App) {
        configure_sets(app);
        app.add_message::<Ticked<G>>().add_message::<LawBroken>();
        app.add_systems(FixedUpdate, tick::tick::<G>.in_set(GameSystems::Tick));
        app.add_systems(Last, end_frame::<G>);
    }
}

fn end_frame<G: ThreadSafeGame>(mut clocks: Query<&mut Clock, With<Model<G>>>) {
    clocks.iter_mut().for_each(|mut clock| clock.end_frame());
}
