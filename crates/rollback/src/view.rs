//! Two screens side by side, and the controls below them. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BACKGROUND, BLUE, DIM, GREEN, LINE, TEXT, WALL};
use lesson_kit::view::{Canvas, Keycap, Moment, Point, Pointer, Shape, View, point};
use state_core::{Direction, Game};

use crate::settings::{HIGHEST_LOSS, LONGEST_DELAY};
use crate::{Court, Cure, Duel, Key, Setting, State};

const CELL: f32 = 10.0;
/// The height of the switch, and then of each slider.
const ROWS: [f32; 3] = [355.0, 415.0, 465.0];
const SLIDER: (f32, f32) = (400.0, 820.0);

pub(crate) fn view() -> View<Duel> {
    let keys = [Key::LeftUp, Key::LeftDown, Key::RightUp, Key::RightDown];
    let keycaps = [
        Keycap::Char('w'),
        Keycap::Char('s'),
        Keycap::Arrow(Direction::Up),
        Keycap::Arrow(Direction::Down),
    ];
    let cures = Cure::ALL.map(|cure| Key::Set(Setting::Cure(cure)));
    View::new("Duel", "One game on two machines: wait, guess, or go back.")
        .drawn_by(draw)
        .with_bindings(
            keycaps.into_iter().zip(keys).chain("123".chars().map(Keycap::Char).zip(cures)),
        )
        .with_labels(
            keys.into_iter()
                .zip(["left", "left", "right", "right"])
                .chain(cures.map(|it| (it, "cure"))),
        )
        .with_pointer(|pointer| match pointer {
            Pointer::Press(x, y) => control_at(x, y).map(Key::Set),
            Pointer::Move(x, y) => {
                control_at(x, y).filter(|it| !matches!(it, Setting::Cure(_))).map(Key::Over)
            }
            _ => Some(Key::Lift),
        })
}

fn control_at(x: i32, y: i32) -> Option<Setting> {
    let (x, y) = (x as f32, y as f32);
    let part = ((x - SLIDER.0) / (SLIDER.1 - SLIDER.0)).clamp(0.0, 1.0);
    match ROWS.iter().position(|row| (row - y).abs() < 25.0)? {
        0 => Cure::ALL.get((x / 290.0) as usize).map(|&cure| Setting::Cure(cure)),
        _ if x < SLIDER.0 - 30.0 => None,
        1 => Some(Setting::Delay(1 + (part * (LONGEST_DELAY - 1) as f32).round() as u32)),
        _ => Some(Setting::Loss(10 * (part * (HIGHEST_LOSS / 10) as f32).round() as u32)),
    }
}

fn draw(&Moment { game, state, .. }: &Moment<Duel>) -> Canvas {
    let mut canvas = Canvas::floor(point(870.0, 500.0), 0.0);
    let &State { left, right, settings, .. } = state;
    screen(&mut canvas, "Left", left, point(15.0, 45.0));
    screen(&mut canvas, "Right", right, point(445.0, 45.0));

    for (place, cure) in Cure::ALL.into_iter().enumerate() {
        let at = point(145.0 + 290.0 * place as f32, ROWS[0]);
        let (fill, ink) = if cure == settings.cure { (AMBER, BACKGROUND) } else { (LINE, TEXT) };
        canvas.shape(Shape::Tile, at, point(260.0, 44.0), fill);
        canvas.label(format!("{cure:?}"), at, 26.0, ink);
    }
    let (delay, time) = (settings.delay, (game.period() * settings.delay).as_millis());
    let part = delay.saturating_sub(1) as f32 / (LONGEST_DELAY - 1) as f32;
    slider(&mut canvas, format!("Delay in ticks: {delay} ({time} ms)"), part, ROWS[1]);
    let part = settings.loss as f32 / HIGHEST_LOSS as f32;
    slider(&mut canvas, format!("Lost messages: {}%", settings.loss), part, ROWS[2]);
    canvas
}

fn screen(canvas: &mut Canvas, whose: &str, court: Court, corner: Point) {
    let size = point(Court::BOARD.width as f32, Court::BOARD.height as f32) * CELL;
    let at = |[column, row]: [i32; 2]| corner + point(column as f32 + 0.5, row as f32 + 0.5) * CELL;
    let title = format!("{whose} sees {} : {}", court.score[0], court.score[1]);
    canvas.label(title, corner + point(size.x / 2.0, -22.0), 26.0, DIM);
    canvas.shape(Shape::Block, corner + size / 2.0, size, BACKGROUND);

    let paddle = point(CELL, (2 * Court::REACH + 1) as f32 * CELL);
    canvas.shape(Shape::Block, at([0, court.paddles[0]]), paddle, GREEN);
    canvas.shape(Shape::Block, at([Court::BOARD.width - 1, court.paddles[1]]), paddle, BLUE);
    canvas.stamp(Shape::Disc, at(court.ball), 1.4 * CELL, TEXT);
}

fn slider(canvas: &mut Canvas, words: String, part: f32, y: f32) {
    let knob = point(SLIDER.0 + part * (SLIDER.1 - SLIDER.0), y);
    canvas.label(words, point(190.0, y), 24.0, TEXT);
    canvas.line(point(SLIDER.0, y), point(SLIDER.1, y), 8.0, WALL);
    canvas.stamp(Shape::Disc, knob, 30.0, AMBER);
}
