//! Plays Snake in an app, and compares its pieces with its state after every frame.

use bevy::prelude::*;
use lesson_kit::exercise::{Check, in_a_row};
use snake::{Config, Snake};
use state_core::{Cell, Direction, Verdict, require};
use wiring::{Model, Piece};

use crate::checks::wiring::shared::{FRAME_RATES, QUICK, Wiring, app, model};

const LINES_SHOWN: usize = 20;

/// How many ticks the check's own system has given the model.
#[derive(Resource, Default)]
struct Ticks(usize);

/// An entity that is no piece, as a camera is none.
#[derive(Component)]
struct Bystander;

struct Stage {
    app: App,
    rate: u32,
}

/// Judges an answer.
pub fn check(check: &mut Check, wiring: Wiring) {
    let mut claim = |says, hint, test: fn(&mut Stage) -> Verdict| {
        for rate in FRAME_RATES {
            check.example(says, hint, || test(&mut Stage::new(rate, wiring)));
        }
    };
    let hint = "The first frame has no tick, so draw in `Update`. Each piece needs its own entity.";
    claim("The first frame shows the new game.", hint, Stage::frame);
    let hint = "Draw after the ticks, and from the state alone. Reuse or despawn the pieces of the \
                frame before.";
    claim("Each frame shows the state, while the snake moves and grows.", hint, |it| it.play(14));
    let hint =
        "A game can restart or go back in time. The snake may then be shorter, and anywhere.";
    claim("A different model is shown in the same frame.", hint, |stage| {
        stage.play(14)?;
        stage.replace(model(QUICK))
    });
    let hint = "`food` is `None` when the snake fills the board.";
    claim("With no food, there is no piece of food.", hint, |stage| {
        stage.frame()?;
        stage.replace(won(2))
    });
    let hint = "Do not keep a fixed number of entities. Make one for each cell of the body.";
    claim("A long snake is shown whole.", hint, |stage| {
        stage.frame()?;
        stage.replace(won(150))
    });
    let hint = "Do not keep a list of your entities. Ask the world which pieces there are.";
    claim(
        "Pieces that were despawned come back after the next tick.",
        hint,
        Stage::lose_the_pieces,
    );
    let hint = "Take `Res<Model>`, not `ResMut`, and put `With<Piece>` in each query.";
    claim("The view changes nothing but the pieces.", hint, Stage::leaves_the_rest);
}

impl Stage {
    fn new(rate: u32, wiring: Wiring) -> Self {
        let mut app = app(rate, QUICK, wiring);
        app.insert_resource(Time::<Fixed>::from_duration(QUICK)).init_resource::<Ticks>();
        app.add_systems(FixedUpdate, go_for_the_food);
        app.world_mut().spawn((Bystander, Transform::from_xyz(1.0, 2.0, 3.0)));
        Self { app, rate }
    }

    fn ticks(&self) -> usize {
        self.app.world().resource::<Ticks>().0
    }

    fn play(&mut self, ticks: usize) -> Verdict {
        while self.ticks() < ticks {
            self.frame()?;
        }
        Ok(())
    }

    fn replace(&mut self, model: Model) -> Verdict {
        self.app.insert_resource(model);
        self.frame()
    }

    fn lose_the_pieces(&mut self) -> Verdict {
        self.play(2)?;
        let (ticks, world) = (self.ticks(), self.app.world_mut());
        for piece in Vec::from_iter(world.query_filtered::<Entity, With<Piece>>().iter(world)) {
            world.despawn(piece);
        }
        while self.ticks() == ticks {
            self.app.update();
        }
        self.shows_the_state()
    }

    fn leaves_the_rest(&mut self) -> Verdict {
        self.play(4)?;
        let (ticks, world) = (self.ticks(), self.app.world_mut());
        let words = world.resource::<Model>().script().len();
        require(words == 2 * ticks, || "It gave the model a key or a tick.".to_owned())?;
        let places =
            Vec::from_iter(world.query_filtered::<&Transform, With<Bystander>>().iter(world));
        require(places == [&Transform::from_xyz(1.0, 2.0, 3.0)], || {
            "It moved or despawned an entity that is no piece.".to_owned()
        })
    }

    fn frame(&mut self) -> Verdict {
        self.app.update();
        self.shows_the_state()
    }

    fn shows_the_state(&mut self) -> Verdict {
        let (ticks, world) = (self.ticks(), self.app.world_mut());
        let mut pieces = world.query::<(&Piece, &Transform)>();
        let shown = listed(pieces.iter(world).map(|(&piece, place)| (piece, place.translation)));

        let model = world.resource::<Model>();
        let (body, food) = (&model.state().body, model.state().food);
        let piece = |cell: Cell| if cell == body.head() { Piece::Head } else { Piece::Body };
        let cells =
            body.order.iter().map(|&it| (piece(it), it)).chain(food.map(|it| (Piece::Food, it)));
        let expected = listed(cells.map(|(piece, cell)| (piece, model.place_of(cell))));
        require(shown == expected, || {
            let alike = expected.iter().zip(&shown).take_while(|(a, b)| a == b).count();
            let first = alike - alike % LINES_SHOWN;
            let [expected, shown] = [&expected, &shown].map(|all| {
                let lines = all.iter().skip(first).take(LINES_SHOWN);
                format!("{} in all\n{}", all.len(), String::from_iter(lines.cloned()))
            });
            let lists = in_a_row(&[("expected", &expected), ("yours", &shown)]);
            format!(
                "At {} frames a second, after {ticks} ticks, the pieces are:\n\n{lists}",
                self.rate
            )
        })
    }
}

/// A line for each, in a fixed order. How far a piece is in front of another is free.
fn listed(pieces: impl Iterator<Item = (Piece, Vec3)>) -> Vec<String> {
    let mut all =
        Vec::from_iter(pieces.map(|(piece, at)| (piece, at.x.round() as i32, at.y.round() as i32)));
    all.sort_unstable();
    all.iter().map(|(piece, x, y)| format!("{piece:?} at ({x}, {y})\n")).collect()
}

/// One key and one tick.
fn go_for_the_food(mut model: ResMut<Model>, mut ticks: ResMut<Ticks>) {
    let (head, food) = (model.state().body.head(), model.state().food);
    let is_in_its_column = food.is_some_and(|food| food.column == head.column);
    model.wish(if is_in_its_column { Direction::Down } else { Direction::Right });
    model.tick();
    ticks.0 += 1;
}

/// The snake goes round a board of two rows, until it fills it.
fn won(width: i32) -> Model {
    let config = Config { width, height: 2, growth: 2 * width as u32, ..Config::default() };
    let mut model = Model::new(Snake { config, ..Snake::default() }, QUICK);
    for _ in 0..4 * width {
        let head = model.state().body.head();
        model.wish(match (head.row, head.column) {
            (0, 0) => Direction::Down,
            (0, _) => Direction::Left,
            (_, column) if column == width - 1 => Direction::Up,
            _ => Direction::Right,
        });
        model.tick();
    }
    assert!(model.state().food.is_none(), "the check's snake should fill its board");
    model
}
