//! The one system that changes a state, and the messages that it writes.

use std::mem;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use state_core::{Buffer, Input, Step, work};

use super::clock::Clock;
use super::components::{CheckLaws, KeepReplay, Model, ThreadSafeGame, Wishes};

/// Written for each tick, in order, however many a frame has.
#[derive(Message)]
#[non_exhaustive]
pub struct Ticked<G: ThreadSafeGame> {
    /// The one that has the [`Model`].
    pub entity: Entity,
    /// The first is 1.
    pub tick: u64,
    /// The presses and releases since the tick before.
    pub inputs: Vec<Input<G::Key>>,
    /// What the tick did.
    pub decision: G::Decision,
}

/// Written for each law that a tick breaks, if the entity has [`CheckLaws`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct LawBroken {
    /// The one that has the [`Model`].
    pub entity: Entity,
    /// The law's name.
    pub law: &'static str,
    /// What the law found.
    pub why: String,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Ticking<G: ThreadSafeGame> {
    entity: Entity,
    model: &'static mut Model<G>,
    wishes: &'static mut Wishes<G>,
    clock: &'static mut Clock,
    replay: Option<&'static mut KeepReplay<G>>,
    checks_laws: Has<CheckLaws>,
}

pub(super) fn tick<G: ThreadSafeGame>(
    time: Res<Time>,
    mut games: Query<Ticking<G>>,
    mut ticked: MessageWriter<Ticked<G>>,
    mut broken: MessageWriter<LawBroken>,
) {
    for TickingItem { entity, mut model, mut wishes, mut clock, mut replay, checks_laws } in
        &mut games
    {
        clock.add_time(time.delta());
        while clock.take_tick(model.game.period()) {
            if model.broken_law.is_some() {
                continue;
            }
            wishes.follow(&model);
            let Model { game, state, before, ticks, broken_law, .. } =
                model.bypass_change_detection();
            let (decision, work) = work::count(|| game.decide(state, &mut wishes.buffer));
            before.clone_from(state);
            game.commit(state, decision.clone());
            wishes.buffer.end_tick();
            wishes.buffer.report().for_each(drop);
            *ticks += 1;

            let step = Step { before, decision: &decision, after: state, work };
            for law in if checks_laws { game.laws() } else { Vec::new() } {
                if let Err(why) = law.judge_step(game, &step) {
                    broken.write(LawBroken { entity, law: law.name, why });
                    broken_law.get_or_insert(law.name);
                }
            }
            let inputs = mem::take(&mut wishes.inputs);
            if let Some(replay) = &mut replay {
                if *ticks == 1 {
                    **replay = default();
                }
                replay.0.push_tick(&inputs);
            }
            ticked.write(Ticked { entity, tick: *ticks, inputs, decision });
            if state != before || broken_law.is_some() {
                model.set_changed();
            }
        }
    }
}
