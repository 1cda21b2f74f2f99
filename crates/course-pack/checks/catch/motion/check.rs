//! `catch/motion`

use catch::lesson::random_play;
use catch::{Ball, Catch, Config, Mode, Paddle, TICKS_PER_SECOND, World, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise, Quiz};

use crate::checks::catch::shared::{
    LIBRARY, Near, RULE, SHORTCUTS, contrast, extremes, in_a_line, in_words, unusual,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "catch/motion",
    title: "Move the paddle and the ball, and resolve a landing",
    hints: &[
        "Make the new paddle and the new ball first, and return `World { paddle, ball, ..world \
         }`. Then add the landing.",
        "Turn each edge into a centre. The paddle's centre stays half its width from a side, \
         and it reaches a ball whose centre is within half its width plus `radius`.",
        "The ball has landed if `y + radius >= height - paddle_height`, and is caught if \
         `(ball.x - paddle.x).abs() <= paddle_width / 2.0 + radius`. Use the moved paddle \
         and the moved ball in both tests.",
        "In order: move the paddle by `axis` times `paddle_speed / TICKS_PER_SECOND`, and keep it \
         on the board. Move the ball down by `ball_speed / TICKS_PER_SECOND`. If it has landed, \
         add 1 to `score` or `misses`, add 1 to `turn`, and call `new_ball` with that new `turn`. \
         Last, compare `misses` with `lives`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

type Motions = Quiz<fn(&Config, World, i32) -> World, Case, World>;

/// A near miss: ten times what right answers may differ by.
const HAIR: f64 = 1e-5;

/// One tick, set up by what should come of it.
#[derive(Clone)]
struct Case {
    config: Config,
    /// Where the paddle starts.
    paddle: f64,
    axis: i32,
    /// How far the ball's lowest point sinks below the paddle's top.
    sinks: f64,
    /// How far the ball is to the right of where the paddle starts.
    aside: f64,
    /// Lives left before the tick.
    lives: u32,
}

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Catch>) {
    let rules = [rules::advance, swap(Catch::default()).rules.advance];
    let ask =
        |rule: fn(&Config, World, i32) -> World, it: &Case| rule(&it.config, it.world(), it.axis);
    let mut quiz_on = |cases| check.quiz(cases, rules, ask, Case::shown).shown_by(contrast);
    let mut quiz = quiz_on(cases());
    check_moving(&mut quiz);
    check_landing(&mut quiz);
    check_counting(&mut quiz);
    let says = "The config may have any numbers.";
    let hint = "Take every size and speed, and the number of lives, from `config`. Do not round.";
    quiz.claim_about(says, hint, |_| true, whole);

    let mut quiz = quiz_on(extremes().into_iter().flat_map(all_over).collect());
    quiz.claim_about(
        "A ball that is wider than the paddle is caught if any part of it is over the paddle, \
         and missed if none is.",
        "The paddle may be under the ball's middle, and under neither of its sides. Compare the \
         distance between the two centres.",
        |it| it.sinks > 0.0 && 2.0 * it.config.radius > it.config.paddle_width,
        |_, world| (world.score, world.misses),
    );
    quiz.claim_about(says, hint, |_| true, whole);
    check.games("Compare this tick with each point of the task.", &random_play(), swap);
}

fn check_moving(quiz: &mut Motions) {
    let is_high = |it: &Case| it.is_usual() && it.sinks < -10.0;
    let hint = "It falls by `ball_speed / TICKS_PER_SECOND`, and y grows downward. Its x stays.";
    quiz.claim_about("The ball falls straight down, at its speed.", hint, is_high, ball);
    let says = "The paddle follows the axis, at its speed.";
    let hint = "The paddle moves by `axis` times `paddle_speed`, divided by `TICKS_PER_SECOND`.";
    quiz.claim_about(says, hint, |it| is_high(it) && it.is_central(), paddle);
    let says = "The paddle can slide all the way to a side, and stops there.";
    let hint = "x is the paddle's centre, so it goes as far as half a paddle from each side, and \
                no further.";
    quiz.claim_about(says, hint, is_high, paddle);
    let says = "Nothing is counted while the ball is above the paddle's top.";
    let hint = "It lands only once `y + radius` reaches `height - paddle_height`. Until then, keep \
                the counts and the mode.";
    quiz.claim_about(
        says,
        hint,
        |it| it.is_usual() && it.sinks < 0.0,
        |it, world| (it.has_landed(world), world.mode),
    );
}

fn check_landing(quiz: &mut Motions) {
    let landed = |it: &Case, world: &World| it.has_landed(world);
    let says = "A ball lands on the tick that takes it past the paddle's top.";
    let hint = "It lands once `y + radius`, after the fall, reaches `height - paddle_height`, \
                whether or not the paddle is there.";
    quiz.claim_about(says, hint, |it| it.is_usual() && it.sinks == 1.0, landed);
    let hint = "Just touching counts, so compare with `>=`.";
    quiz.claim_about("Touching the paddle's top is landing.", hint, |it| it.sinks == 0.0, landed);
    let hint = "A fast ball can be above the paddle on one tick and below the board on the next. \
                Ask whether it has reached that level, not whether it overlaps.";
    quiz.claim_about("No ball is too fast to land.", hint, |it| it.sinks > 100.0, landed);
}

fn check_counting(quiz: &mut Motions) {
    let still = |it: &Case| it.lands() && it.axis == 0;
    let counts = |_: &Case, world: &World| (world.score, world.misses);
    let says = "A ball over the paddle's middle adds to `score` alone.";
    let hint = "Once it has landed, only x decides, however far it fell. Add 1 to the `score` that \
                the world had, and leave `misses` as it was.";
    quiz.claim_about(says, hint, |it| still(it) && it.aside == 0.0, counts);
    let says = "A ball far from the paddle adds to `misses` alone.";
    let hint = "The ball may be on either side. Add 1 to `misses`, and leave `score` as it was.";
    quiz.claim_about(says, hint, |it| still(it) && it.aside.abs() > 100.0, counts);
    let says = "A ball is caught as far out as touching an end, and no further.";
    let hint = "The paddle reaches half its width plus the ball's `radius`, each way. Just \
                touching counts, so compare with `<=`.";
    quiz.claim_about(says, hint, still, counts);
    let says = "A moving paddle catches or misses from its new place.";
    let hint = "The paddle moves first, and stops at a side. Judge the ball by the new paddle.";
    quiz.claim_about(says, hint, Case::lands, counts);
    let hint = "Every ball that lands adds 1 to `turn`, whether it is caught or missed. The last \
                ball does too.";
    quiz.claim_about("A landing starts the next turn.", hint, Case::lands, |_, world| world.turn);
    let hint =
        "On that same tick, call `new_ball` with the new `turn`. The last ball is replaced too.";
    quiz.claim_about("A ball that lands is replaced by the next one.", hint, Case::lands, ball);
    let hint = "Keep the moved paddle, on a landing too.";
    quiz.claim_about("The paddle moves as usual while a ball lands.", hint, Case::lands, paddle);
    let says = "The last miss ends the game, and nothing else does.";
    let hint =
        "Compare the new `misses` with `config.lives`. The game is over once they are equal.";
    quiz.claim_about(says, hint, Case::lands, |_, world| world.mode);
}

fn ball(_: &Case, world: &World) -> [Near; 2] {
    [world.ball.x, world.ball.y].map(Near)
}

fn paddle(_: &Case, world: &World) -> Near {
    Near(world.paddle.x)
}

fn whole(_: &Case, it: &World) -> ([Near; 3], [u64; 3], Mode) {
    ([it.paddle.x, it.ball.x, it.ball.y].map(Near), [it.score, it.misses, it.turn], it.mode)
}

/// The paddle and the ball at each side and in the middle, as the ball appears and as it lands.
fn all_over(config: Config) -> Vec<Case> {
    let places = |margin: f64| [config.width / 2.0, margin, config.width - margin];
    let fall = config.ball_speed / TICKS_PER_SECOND;
    let drop = config.height - config.paddle_height - 2.0 * config.radius;
    let mut all = Vec::new();
    for paddle in places(config.paddle_width / 2.0) {
        for aside in places(config.radius).map(|ball| ball - paddle) {
            for axis in [0, 1, -1] {
                let ticks = [(fall - drop, config.lives), (fall - drop.min(fall) / 2.0, 1)];
                all.extend(ticks.map(|(sinks, lives)| Case {
                    config: config.clone(),
                    paddle,
                    axis,
                    sinks,
                    aside,
                    lives,
                }));
            }
        }
    }
    all
}

fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for config in [Config::default(), unusual()] {
        let (middle, half) = (config.width / 2.0, config.paddle_width / 2.0);
        let (reach, lives) = (half + config.radius, config.lives);
        let plain = Case { paddle: middle, axis: 0, sinks: -100.0, aside: 0.0, lives, config };
        for axis in [0, 1, -1] {
            let moving = Case { axis, ..plain.clone() };
            let places = [middle, half + 2.0, 2.0 * middle - half - 2.0];
            all.extend(places.map(|paddle| Case { paddle, ..moving.clone() }));
            all.extend([-0.5, -HAIR].map(|sinks| Case { sinks, ..moving.clone() }));
            for distance in [0.0, 0.9 * middle, reach - 0.5, reach + 0.5, reach + HAIR] {
                for (side, lives) in [(1.0, lives), (-1.0, lives), (1.0, 2), (1.0, 1)] {
                    all.push(Case { sinks: 1.0, aside: side * distance, lives, ..moving.clone() });
                }
            }
            // Against the side, where a paddle that is not stopped would slide away from the ball.
            all.push(Case { paddle: half, sinks: 1.0, aside: reach - 0.5, ..moving });
        }
    }
    // Only the default numbers are whole enough for every right answer to agree on just touching.
    let plain = all[0].clone();
    all.extend([54.0, -54.0].map(|aside| Case { sinks: 1.0, aside, ..plain.clone() }));
    all.push(Case { sinks: 0.0, ..plain.clone() });
    let config = Config { ball_speed: 60_000.0, ..Config::default() };
    all.push(Case { config, sinks: 710.0, ..plain });
    all
}

impl Case {
    fn world(&self) -> World {
        let Config { height, paddle_height, radius, ball_speed, .. } = self.config;
        let y = height - paddle_height - radius + self.sinks - ball_speed / TICKS_PER_SECOND;
        let (score, misses) = (2, u64::from(self.config.lives - self.lives));
        let (paddle, ball) = (Paddle { x: self.paddle }, Ball { x: self.paddle + self.aside, y });
        World { paddle, ball, score, misses, turn: score + misses, ..rules::new_game(&self.config) }
    }

    /// Whether the config is the default one, but perhaps for a faster ball.
    fn is_usual(&self) -> bool {
        Config { ball_speed: self.config.ball_speed, ..Config::default() } == self.config
    }

    fn is_central(&self) -> bool {
        self.paddle == self.config.width / 2.0
    }

    fn lands(&self) -> bool {
        self.is_usual() && self.sinks >= 0.0
    }

    /// Whether `after` shows any sign of a landing.
    fn has_landed(&self, after: &World) -> bool {
        let before = self.world();
        let counts = |it: &World| [it.score, it.misses, it.turn];
        counts(after) != counts(&before) || after.ball.y < before.ball.y
    }

    fn shown(&self) -> String {
        let (config, before) = (in_words(&self.config), in_a_line(self.world()));
        format!("{config}\n\naxis      {}\nbefore    {before}", self.axis)
    }
}
