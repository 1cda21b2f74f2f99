//! How the download looks, and its keys. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BLUE, DIM, GREEN, LINE, RED, TEXT};
use lesson_kit::view::{Canvas, Colour, Keycap, Moment, Shape, View, point};

use crate::game::CHART_TICKS;
use crate::{Download, Key, Phase, State};

const LEFT: f32 = 6.0;
const WIDTH: f32 = 88.0;

pub(crate) fn view() -> View<Download> {
    let pieces =
        ('1'..='9').zip(1..).map(|(digit, number)| (Keycap::Char(digit), Key::Piece(number)));
    let buttons = [(Keycap::Char('s'), Key::Start), (Keycap::Char('c'), Key::Cancel)];
    let labels = pieces.clone().map(|(_, key)| (key, "a piece of that try"));
    View::new("Download", "A clock without a game: time-outs, retries and late replies.")
        .drawn_by(draw)
        .with_bindings(buttons.into_iter().chain(pieces))
        .with_labels([(Key::Start, "start"), (Key::Cancel, "cancel")].into_iter().chain(labels))
}

fn draw(&Moment { game, state, .. }: &Moment<Download>) -> Canvas {
    let mut canvas = Canvas::floor(point(100.0, 64.0), 0.0);
    let (title, detail, colour) = words(state);
    canvas.label(title, point(50.0, 8.0), 7.0, colour);
    bar(&mut canvas, 1.0, LINE);
    bar(&mut canvas, state.received as f32 / game.config.size as f32, colour);
    canvas.label(detail, point(50.0, 27.0), 4.0, TEXT);

    let (chart, step) = (&state.chart, WIDTH / CHART_TICKS as f32);
    let height_of = |pieces: f32| 20.0 * pieces / chart.maximum().max(1) as f32;
    for (age, &pieces) in chart.samples().iter().enumerate() {
        let (x, height) =
            (LEFT + WIDTH - step * (age as f32 + 0.5), height_of(pieces as f32) + 0.3);
        canvas.shape(Shape::Block, point(x, 55.0 - height / 2.0), point(0.8 * step, height), BLUE);
    }
    let y = 55.0 - height_of(chart.average() as f32);
    canvas.line(point(LEFT, y), point(LEFT + WIDTH, y), 0.3, AMBER);
    let legend =
        format!("Pieces a tick: {:.2} on average, {} at most", chart.average(), chart.maximum());
    canvas.label(legend, point(50.0, 59.5), 3.2, DIM);
    canvas
}

fn bar(canvas: &mut Canvas, part: f32, colour: Colour) {
    if part > 0.0 {
        let size = point(WIDTH * part, 6.0);
        canvas.shape(Shape::Block, point(LEFT + size.x / 2.0, 18.0), size, colour);
    }
}

fn words(&State { phase, ticks_left, received, tries, .. }: &State) -> (String, String, Colour) {
    let pieces = format!("Pieces: {received}");
    match phase {
        Phase::Idle => ("Ready".into(), "S starts. Then 1 sends a piece of try 1.".into(), DIM),
        Phase::Receiving => {
            (format!("Try {tries}"), format!("{pieces}. Time-out in {ticks_left}"), BLUE)
        }
        Phase::Waiting => ("Waiting".into(), format!("{pieces}. Next try in {ticks_left}"), AMBER),
        Phase::Done => ("Done".into(), pieces, GREEN),
        Phase::Failed => ("Failed".into(), pieces, RED),
        Phase::Cancelled => ("Cancelled".into(), pieces, DIM),
    }
}
