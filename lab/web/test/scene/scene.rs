//! One still picture with every kind of mark. `painters.test.js` holds the three painters to it.
//!
//! The key 1 makes the next tick panic, 2 breaks a law, and 3 makes a sound.

use lesson_kit::view::palette::{AMBER, BLUE, GREEN, RED, TEXT, VIOLET};
use lesson_kit::view::{Canvas, Mark, Shape, Sound, View, point};
use lesson_kit::{Lesson, NoConfig};
use state_core::{Fate, Game, Input, Latest, Law, require};

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene;

/// The camera shows 400 by 240 of a larger floor.
pub(crate) fn canvas() -> Canvas {
    let mut canvas = Canvas::floor(point(1000.0, 600.0), 0.0);
    canvas.follow(point(500.0, 320.0), point(400.0, 240.0));
    let corner = canvas.top_left;
    let at = |column: usize, row: usize| {
        corner + point(column as f32, row as f32) * 56.0 + point(32.0, 32.0)
    };
    let (wide, square) = (point(48.0, 30.0), point(40.0, 40.0));

    use Shape::{Block, Cross, Disc, Frame, Ring, Tile};
    for (column, shape) in [Block, Tile, Frame, Disc, Ring, Cross].into_iter().enumerate() {
        canvas.shape(shape, at(column, 0), wide, BLUE);
        canvas.add(Mark::new(shape, at(column, 1), wide, GREEN).turned(0.5).line_width(6.0));
    }
    let ship = [point(22.0, -8.0), point(-16.0, 18.0), point(-4.0, 0.0), point(-16.0, -18.0)];
    canvas.add(Mark::polygon(ship, at(6, 0), AMBER));
    canvas.add(Mark::polygon(ship, at(6, 1), AMBER).flipped(true).turned(1.0));

    let image = |column| Mark::image("sheet.png", at(column, 2), square);
    canvas.add(image(0));
    canvas.add(image(1).part(4, 0, 4, 4));
    canvas.add(image(2).flipped(true));
    canvas.add(image(3).turned(0.5).flipped(true));
    canvas.add(image(4).tinted(RED));
    canvas.add(image(5).tinted(TEXT.with_alpha(0.4)));

    canvas.line(at(0, 3), at(2, 3) + point(0.0, 12.0), 10.0, VIOLET);
    canvas.stamp(Disc, at(1, 3), 44.0, TEXT.with_alpha(0.5));
    canvas.label("Label", at(4, 3), 24.0, TEXT);
    // These two are cut off at the edge.
    canvas.add(Mark::image("sheet.png", at(6, 2) + point(24.0, 0.0), square).turned(0.3));
    canvas.stamp(Disc, canvas.bottom_right, 80.0, RED);
    canvas
}

impl Game for Scene {
    type State = u8;
    type Key = u8;
    type Wishes = Latest<u8>;
    type Decision = u8;

    fn start(&self) -> u8 {
        0
    }

    fn wish(&self, _: &u8, wishes: &mut Latest<u8>, input: Input<u8>) -> Fate {
        let Input::Press(key) = input else { return Fate::Dropped("only presses count") };
        wishes.keep(key)
    }

    fn decide(&self, _: &u8, wishes: &mut Latest<u8>) -> u8 {
        wishes.take().unwrap_or(0)
    }

    fn commit(&self, state: &mut u8, key: u8) {
        assert!(key != 1, "<b>one</b> is too many");
        *state = key;
    }

    fn picture(&self, _: &u8) -> String {
        String::new()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        vec![Law::of_state("never-two", "It is not 2.", |_, &it| require(it != 2, String::new))]
    }
}

impl Lesson for Scene {
    type Config = NoConfig;
    type Start = NoConfig;

    fn keys(&self) -> Vec<u8> {
        vec![1, 2, 3]
    }

    fn view() -> View<Self> {
        View::new("Scene", "Every kind of mark.")
            .drawn_by(|_| canvas())
            .with_sounds(|_, step| Vec::from_iter((*step.after == 3).then_some(Sound::Coin)))
    }
}
