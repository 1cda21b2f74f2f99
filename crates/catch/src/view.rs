//! How Catch looks and sounds. Nothing here can change a state.

use lesson_kit::view::palette::{AMBER, BLUE, GREEN, RED, TEXT, WALL};
use lesson_kit::view::{Canvas, Halt, Moment, Point, Shape, Sound, Status, View, hearts, point};
use state_core::Step;

use crate::{Ball, Catch, Config, Decision, Key, Landing, Mode, World};

/// The board's longer side on the canvas. A config may use units that no `f32` could hold.
const LONGER_SIDE: f64 = 100.0;
const SMALLEST: f32 = 0.8;

pub(crate) fn view() -> View<Catch> {
    let about = "No pixels, and two lifetimes of input: holding lasts, pressing happens once.";
    View::new("Catch", about)
        .drawn_by(draw)
        .with_ghost(ghost)
        .with_status(status)
        .with_sounds(sounds)
        .with_best_score(|world| world.score)
        .with_labels([(Key::Left, "steer"), (Key::Right, "steer"), (Key::Pause, "pause")])
        .smooth()
}

fn on_canvas(config: &Config, x: f64, y: f64) -> Point {
    let longer = config.width.max(config.height);
    point((x / longer * LONGER_SIDE) as f32, (y / longer * LONGER_SIDE) as f32)
}

fn at_least(side: f32, size: Point) -> Point {
    point(size.x.max(side), size.y.max(side))
}

fn draw(&Moment { game, state, before, progress, .. }: &Moment<Catch>) -> Canvas {
    let config = &game.config;
    let mut canvas =
        Canvas::floor(at_least(1.0, on_canvas(config, config.width, config.height)), 2.0);
    canvas.walls(false);

    // Frames and ticks do not line up, so things are drawn part of the way from the last state to this.
    let between = |from: f64, to: f64| from + (to - from) * f64::from(progress);
    let is_same_ball = before.turn == state.turn && before.ball.y <= state.ball.y;
    let ball = Ball {
        y: if is_same_ball { between(before.ball.y, state.ball.y) } else { state.ball.y },
        ..state.ball
    };
    let paddle = between(before.paddle.x, state.paddle.x);

    let landing_line = on_canvas(config, config.width / 2.0, config.height - config.paddle_height);
    canvas.shape(Shape::Block, landing_line, point(canvas.size().x, 0.0), WALL.with_alpha(0.5));
    draw_paddle(&mut canvas, config, paddle);
    let (at, size) = ball_on_canvas(config, ball);
    canvas.stamp(Shape::Disc, at, size, AMBER);
    canvas.stamp(Shape::Disc, at - point(size, size) * 0.17, size * 0.26, TEXT);
    canvas
}

fn ball_on_canvas(config: &Config, ball: Ball) -> (Point, f32) {
    (
        on_canvas(config, ball.x, ball.y),
        (2.0 * on_canvas(config, config.radius, 0.0).x).max(SMALLEST),
    )
}

fn draw_paddle(canvas: &mut Canvas, config: &Config, x: f64) {
    let middle = on_canvas(config, x, config.height - config.paddle_height / 2.0);
    let size = at_least(SMALLEST, on_canvas(config, config.paddle_width, config.paddle_height));
    let thickness = size.x.min(size.y);
    let reach = (size - point(thickness, thickness)) / 2.0;
    canvas.line(middle - reach, middle + reach, thickness, BLUE);
}

fn ghost(&Moment { game, state, .. }: &Moment<Catch>, decision: &Decision, canvas: &mut Canvas) {
    if decision.next == *state {
        return;
    }
    let config = &game.config;
    let (next, size) = ball_on_canvas(config, decision.next.ball);
    canvas.stamp(Shape::Ring, next, size * 1.5, TEXT.with_alpha(0.6));
    let (now, _) = ball_on_canvas(config, state.ball);
    match decision.landing {
        Some(Landing::Caught) => canvas.stamp(Shape::Ring, now, size * 2.0, GREEN),
        Some(Landing::Missed) => canvas.stamp(Shape::Cross, now, size * 1.5, RED),
        None => {}
    }
    let above_paddle =
        |x| on_canvas(config, x, config.height - config.paddle_height) - point(0.0, 1.0);
    let (middle, half) = (decision.next.paddle.x, config.paddle_width / 2.0);
    canvas.line(
        above_paddle(middle - half),
        above_paddle(middle + half),
        0.4,
        TEXT.with_alpha(0.6),
    );
}

fn status(game: &Catch, world: &World) -> Status {
    let halt = match world.mode {
        Mode::Playing => None,
        Mode::Paused => Some(Halt::Paused),
        Mode::Over => Some(Halt::Lost("Game over.".to_owned())),
        Mode::Quit => Some(Halt::Quit),
    };
    let lives = u64::from(game.config.lives).saturating_sub(world.misses);
    Status { score: format!("Score {}    {}", world.score, hearts(lives)), halt }
}

fn sounds(_: &Catch, step: &Step<Catch>) -> Vec<Sound> {
    match step.decision.landing {
        Some(Landing::Caught) => vec![Sound::Coin],
        Some(Landing::Missed) if step.after.mode == Mode::Over => vec![Sound::Lose],
        Some(Landing::Missed) => vec![Sound::Hit],
        None => vec![],
    }
}
