//! Plays Snake in an app, and looks at its head after every frame.

use bevy::prelude::*;
use lesson_kit::exercise::Check;
use snake::{Config, Snake};
use state_core::{Direction, Verdict, require};
use wiring::{CELL_SIZE, Model, Piece};

use crate::checks::wiring::shared::{QUICK, SLOW, Wiring, app, model};

/// The head's place before each tick.
#[derive(Resource, Default)]
struct Places(Vec<Vec3>);

/// Judges an answer.
pub fn check(check: &mut Check, wiring: Wiring) {
    let mut claim = |says, hint, rate, model: Model, ticks| {
        check.example(says, hint, || judge(wiring, rate, model.clone(), ticks));
    };
    let hint = "There is no earlier place yet. Use the present one for both ends of the line.";
    claim("Before the first tick, the head is at its place.", hint, 60, model(SLOW), 0);
    let says =
        "Between two ticks, the head goes from its place before the last tick to its place now.";
    let hint =
        "Note the old place only when a tick comes, and draw on every frame, after the ticks.";
    claim(says, hint, 60, model(SLOW), 4);
    claim(says, hint, 240, model(QUICK), 4);
    let hint = "The place before the last tick is not the place in the last frame. Note it in a schedule that runs with each tick.";
    claim("That is so when a frame has several ticks.", hint, 10, model(QUICK), 4);
    let says = "A head that has wrapped is drawn at its new place.";
    let hint = "If the two places are not neighbours, use the new one for both.";
    for rate in [60, 10] {
        claim(says, hint, rate, model(QUICK), 25);
    }
    claim(says, hint, 60, on_a_small_board(true), 8);
    let hint = "A snake that has crashed does not move, so both ends of its line are the same.";
    claim(
        "After a tick that does not move the head, it stands still.",
        hint,
        60,
        on_a_small_board(false),
        8,
    );
}

fn on_a_small_board(wrap: bool) -> Model {
    let config = Config { width: 3, height: 3, wrap, ..Config::default() };
    Model::new(Snake { config, ..Snake::default() }, QUICK)
}

fn judge(wiring: Wiring, rate: u32, model: Model, most_ticks: usize) -> Verdict {
    let period = model.period();
    let mut app = app(rate, period, |_| {});
    app.insert_resource(model);
    app.insert_resource(Time::<Fixed>::from_duration(period)).init_resource::<Places>();
    app.add_systems(FixedUpdate, tick);
    let head = app.world_mut().spawn((Piece::Head, Transform::from_xyz(999.0, 0.0, 0.0))).id();
    // A camera has a `Transform` too.
    app.world_mut().spawn(Transform::default());
    wiring(&mut app);
    loop {
        app.update();
        let world = app.world();
        let (model, places) = (world.resource::<Model>(), &world.resource::<Places>().0);
        if places.len() > most_ticks {
            return Ok(());
        }
        require(model.script().len() == 2 * places.len(), || {
            "It gave the model a key or a tick.".to_owned()
        })?;
        let (now, part) = (head_of(model), world.resource::<Time<Fixed>>().overstep_fraction());
        let before = places.last().copied().unwrap_or(now);
        let expected =
            if before.distance(now) > 1.5 * CELL_SIZE { now } else { before.lerp(now, part) };
        let shown = world.get::<Transform>(head).ok_or("The head's entity has gone.")?.translation;
        require(shown.truncate().distance(expected.truncate()) < 0.1, || {
            let [before, now, expected, shown] =
                [before, now, expected, shown].map(|it| format!("{:.1}", it.truncate()));
            format!(
                "At {rate} frames a second, after {} ticks, the head has gone from {before} to {now}.\n\
                 The fraction is {part:.2}.\n\nexpected  {expected}\nyours     {shown}",
                places.len()
            )
        })?;
    }
}

fn head_of(model: &Model) -> Vec3 {
    model.place_of(model.state().body.head())
}

/// A staircase. On the usual board, it first wraps on the fifth tick or later.
fn tick(mut model: ResMut<Model>, mut places: ResMut<Places>) {
    places.0.push(head_of(&model));
    model.wish(if places.0.len() % 3 == 2 { Direction::Down } else { Direction::Right });
    model.tick();
}
