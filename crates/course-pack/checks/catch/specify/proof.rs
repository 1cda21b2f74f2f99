use catch::{Action, Catch, Mode, TICKS_PER_SECOND, World};
use lesson_kit::exercise::Proof;
use state_core::{Game, Law, Step, Verdict, require};

use super::{EXERCISE, check, planted, replay_of, solution, starter};

fn holds_if(holds: bool) -> Verdict {
    require(holds, || "it does not".to_owned())
}

fn without(name: &str) -> Vec<Law<Catch>> {
    solution::laws().into_iter().filter(|law| law.name != name).collect()
}

fn with(check: fn(&Catch, &Step<Catch>) -> Verdict) -> Vec<Law<Catch>> {
    solution::laws().into_iter().chain([Law::of_step("extra", "", check)]).collect()
}

#[test]
fn the_check_is_sound() {
    let gets_past = "Each planted bug";
    Proof::new(&EXERCISE, check, starter::laws, solution::laws)
        .right(|| vec![Law::of_step("whole", "The next world is the right one.", by_a_model)])
        .right(|| {
            let catch = Catch::default().laws().into_iter();
            catch.chain(solution::laws().into_iter().filter(|it| it.name == "fair-miss")).collect()
        })
        .breaks(gets_past, Vec::new)
        .showing("0 of 8")
        .breaks(gets_past, || solution::laws().into_iter().filter(Law::is_of_state).collect())
        .showing("restart-after-quit.toml --tick 3")
        .breaks(gets_past, || without("fair-miss"))
        .showing("7 of 8. These got past them:\n\n    narrow-paddle")
        .breaks(gets_past, || {
            vec![Law::<Catch>::of_step("same", "", |game, it| {
                holds_if(game.step(*it.before, it.decision.controls) == *it.after)
            })]
        })
        .breaks("correct game", || with(|_, it| holds_if(it.after.turn >= it.before.turn)))
        .breaks("correct game", || with(|_, it| holds_if(it.after.ball.y >= it.before.ball.y)))
        .breaks("correct game", || with(|_, it| holds_if(it.after.paddle.x >= 45.0)))
        .breaks("correct game", || {
            with(|_, it| holds_if(it.after.misses < 3 || it.after.mode == Mode::Over))
        })
        .done();
}

#[test]
fn laws_that_forget_a_rare_case_are_rejected() {
    fn moved_at_most(slack: f64, game: &Catch, step: &Step<Catch>) -> bool {
        let moved = (step.after.paddle.x - step.before.paddle.x).abs();
        moved <= game.config.paddle_speed / TICKS_PER_SECOND + slack
    }
    let wrong = "correct game";
    Proof::new(&EXERCISE, check, starter::laws, solution::laws)
        .right(solution::laws)
        .breaks(wrong, || with(|game, it| holds_if(moved_at_most(1e-6, game, it))))
        .showing("(Restart)")
        .breaks(wrong, || {
            with(|game, it| holds_if(it.decision.controls.restart || moved_at_most(0.0, game, it)))
        })
        .breaks(wrong, || {
            with(|_, it| {
                holds_if(it.before.mode != Mode::Paused || it.before.ball == it.after.ball)
            })
        })
        .showing("(Restart)")
        .breaks(wrong, || {
            with(|game, it| {
                holds_if(
                    it.after.paddle.x > game.config.paddle_width / 2.0
                        || it.after.paddle.x < game.config.width / 2.0,
                )
            })
        })
        .showing("paddle_width = 480")
        .breaks(wrong, || {
            with(|_, it| holds_if(!(1e-6..0.5).contains(&(it.after.ball.y - it.before.ball.y))))
        })
        .done();
}

#[test]
fn each_bug_shows_on_the_last_tick_of_its_replay() {
    for bug in planted() {
        let replay = replay_of(&bug);
        let (end, findings) = replay.run();
        assert!(!findings.is_empty() && end.ticks() == replay.script.ticks(), "{}", bug.name);
    }
}

/// A second Catch, written as one law.
fn by_a_model(game: &Catch, step: &Step<Catch>) -> Verdict {
    let (config, old, controls) = (&game.config, *step.before, step.decision.controls);
    let is_playing =
        old.mode == Mode::Playing && !(controls.pause || controls.quit || controls.restart);
    if !is_playing {
        let may_change = old.mode != Mode::Quit && step.decision.action == Action::Restart;
        return holds_if(may_change || World { mode: old.mode, ..*step.after } == old);
    }
    holds_if(*step.after == catch::rules::advance(config, old, controls.axis))
}
