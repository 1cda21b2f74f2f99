//! `catch/new-game`

use catch::lesson::random_play;
use catch::{Catch, Config, World, rules};
use lesson_kit::Swap;
use lesson_kit::exercise::{Check, Exercise};

use crate::checks::catch::shared::{
    LIBRARY, Near, RULE, SHORTCUTS, contrast, extremes, in_words, unusual,
};

/// The exercise.
pub const EXERCISE: Exercise = Exercise {
    id: "catch/new-game",
    title: "Build a new world from a config",
    hints: &[
        "Write the whole `World { ... }` first, with every number taken from `config` and none \
         from the default game.",
        "The ball's centre can come no nearer to a side than `radius`. From where to where can \
         it go, and how long is that distance?",
        "The paddle's x is `width / 2.0`. The ball's y is `radius`, and its x is `radius + \
         spawns[0] * (width - 2.0 * radius)`.",
    ],
    starter: include_str!("starter.rs"),
    solution: include_str!("solution.rs"),
    library: LIBRARY,
    shortcuts: SHORTCUTS,
    kind: RULE,
};

/// Judges an answer.
pub fn check(check: &mut Check, swap: Swap<Catch>) {
    let rules = [rules::new_game, swap(Catch::default()).rules.new_game];
    let mut quiz = check.quiz(configs(), rules, |rule, it| rule(it), in_words).shown_by(contrast);
    let ball_x = |_: &Config, world: &World| Near(world.ball.x);

    let says = "`score`, `misses` and `turn` are 0.";
    let hint = "Nothing has happened yet, so each count starts at 0.";
    quiz.claim_about(says, hint, |_| true, |_, it| [it.score, it.misses, it.turn]);
    let hint = "A new game starts at once, in `Mode::Playing`.";
    quiz.claim_about("The game is playing.", hint, |_| true, |_, it| it.mode);
    let says = "The paddle is in the middle of the board.";
    let hint = "Its x is its centre, so that is half of `config.width`, whatever the paddle's own \
                width. There are no pixels here, so do not round.";
    quiz.claim_about(says, hint, |_| true, |_, it| Near(it.paddle.x));
    let hint =
        "Positions are centres, so a ball that touches the top has its y at `config.radius`.";
    quiz.claim_about("The ball just touches the top.", hint, |_| true, |_, it| Near(it.ball.y));
    let says = "At a first spawn of 0, the ball just touches the left side.";
    let hint =
        "Read `config.spawns[0]`. When it is 0, the centre is one `config.radius` from the left.";
    quiz.claim_about(says, hint, |it| it.spawns[0] == 0.0, ball_x);
    let says = "At a first spawn of 1, the ball just touches the right side.";
    let hint = "The centre goes from `radius` to `width - radius`. `spawns[0]` is a fraction of \
                that distance, and both numbers come from `config`.";
    quiz.claim_about(says, hint, |it| it.spawns[0] == 1.0, ball_x);
    let says = "In between, the ball is that fraction of the way along.";
    let hint = "Take `spawns[0]` of the distance from `radius` to `width - radius`. Do not round.";
    quiz.claim_about(says, hint, |_| true, ball_x);
    check.games("Does your world depend on the config, and on nothing else?", &random_play(), swap);
}

fn configs() -> Vec<Config> {
    let mut all = Vec::new();
    for board in [Config::default(), unusual()].into_iter().chain(extremes()) {
        let spawns = [vec![0.5, 0.7], vec![0.0, 0.7], vec![1.0, 0.7], vec![0.15, 0.7], vec![0.3]];
        all.extend(spawns.map(|spawns| Config { spawns, ..board.clone() }));
    }
    all
}
