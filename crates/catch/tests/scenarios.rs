//! Catch through its files: the shipped replays, the edges of each rule, and what is refused.

use catch::Catch;
use lesson_kit::{Lesson, Outcome, Playthrough, Replay, ReplayError, assert_shipped_replays};
use state_core::Game;

fn read(script: &str, tables: &str) -> Result<Replay<Catch>, ReplayError> {
    format!("format = 1\ngame = 'catch'\nscript = '{script}'\n{tables}").parse()
}

#[track_caller]
fn played(script: &str, tables: &str) -> Playthrough<Catch> {
    let (trial, findings) = read(script, tables).expect("the file should be usable").run();
    assert_eq!(findings, []);
    trial.subject().clone()
}

#[track_caller]
fn holds(start: &str, script: &str, expect: &str) {
    played(script, &format!("start = {{ {start} }}\nexpect = {{ {expect} }}"));
}

#[test]
fn shipped_replays_hold() {
    assert_shipped_replays::<Catch>("replays");
}

#[test]
fn touching_counts_as_landing_and_as_catching() {
    holds("", "tick*144", "turn = 0, ball = { y = 297 }");
    holds("", "tick*145", "turn = 1, score = 1, ball = { x = 78.3, y = 9 }");
    for (x, score) in [(185.5, 0), (186.0, 1), (294.0, 1), (294.5, 0)] {
        holds(&format!("ball = {{ x = {x}, y = 297 }}"), "tick", &format!("score = {score}"));
    }
}

#[test]
fn the_paddle_moves_before_the_ball_is_judged() {
    holds("ball = { x = 299, y = 297 }", "right tick", "score = 1");
}

#[test]
fn commands_have_a_priority_and_move_nothing() {
    let far = "paddle = { x = 100 }, ball = { y = 50 }";
    holds(far, "+left restart pause tick", "mode = 'playing', paddle = { x = 240 }");
    holds(far, "+left restart tick tick", "paddle = { x = 235 }, ball = { y = 11 }");
    holds(far, "+left +pause tick*3 -pause pause tick", &format!("mode = 'playing', {far}"));
    holds("mode = 'over'", "pause tick", "mode = 'over'");
    holds("mode = 'over'", "restart tick", "mode = 'playing'");
    holds("mode = 'over'", "quit tick restart tick pause tick", "mode = 'quit'");
}

#[test]
fn each_press_is_told_what_came_of_it() {
    let (taken, dropped) = (Outcome::Committed(1), Outcome::Dropped);
    for (script, start, outcomes) in [
        ("left left", "", [taken, dropped("a second press adds nothing")]),
        ("left right", "", [dropped("left and right cancel out"); 2]),
        ("left pause", "", [dropped("pause won this tick"), taken]),
        ("restart pause", "", [taken, dropped("restart won this tick")]),
        ("restart quit", "", [dropped("quit won this tick"), taken]),
        ("left right", "mode = 'paused'", [dropped("the game is paused"); 2]),
        ("left pause", "mode = 'over'", [dropped("the game has ended"); 2]),
    ] {
        let play = played(&format!("{script} tick"), &format!("start = {{ {start} }}"));
        let told: Vec<Outcome> = play.journal().recent().map(|entry| entry.outcome).collect();
        assert_eq!(told, outcomes, "{script}");
    }
}

#[test]
fn the_decision_is_told_in_words() {
    for (script, words) in [
        ("left", "Push the paddle left, to x = 235.0, and drop the ball to y = 11.0."),
        ("tick*144", "Leave the paddle at x = 240.0, and catch the ball."),
        ("tick*289", "Leave the paddle at x = 240.0, and miss the ball."),
        ("tick*579", "Leave the paddle at x = 240.0, and miss the last ball."),
        ("pause tick", "Do nothing: the game is paused."),
    ] {
        let play = played(script, "");
        assert_eq!(play.game().describe(&play.preview().unwrap()), words);
    }
}

#[test]
fn the_picture_scales_the_world_and_the_clock_ticks_sixty_times_a_second() {
    let play = played("", "start = { paddle = { x = 100 }, ball = { x = 471, y = 103 } }");
    let picture = "\
............................
............................
...........................o
............................
............................
............................
...======...................
Playing: 0 caught, 0 missed
";
    assert_eq!(play.game().picture(play.state()), picture);
    assert_eq!(play.game().period().as_micros(), 16_666);

    // What is at the very edge of the board is still in the picture.
    let play = played("", "start = { paddle = { x = 435 }, ball = { y = 311 } }");
    let last_rows = "..............o.............\n......................======\n";
    assert!(play.game().picture(play.state()).contains(last_rows));
}

#[test]
fn a_config_may_fit_exactly() {
    played("+left tick*9", "config = { width = 18, paddle_width = 18, spawns = [0, 1] }");
    let tiny = "width = 1.5e-323, paddle_width = 1.5e-323, radius = 5e-324";
    played("+left tick*9", &format!("config = {{ {tiny} }}"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let refuses = |tables: &str, cause: &str| {
        let error = read("", tables).unwrap_err().to_string();
        assert!(error.contains(cause), "{tables}: {error}");
    };
    for field in "width height paddle_width paddle_height radius paddle_speed ball_speed".split(' ')
    {
        for value in ["0", "-1", "nan", "inf"] {
            let cause = format!("`{field}` must be a finite number above 0");
            refuses(&format!("config = {{ {field} = {value} }}"), &cause);
        }
    }
    for (tables, cause) in [
        ("config = { lives = 0 }", "`lives` must be at least 1"),
        ("config = { paddle_width = 481 }", "`paddle_width` must be at most `width` (480.0)"),
        ("config = { radius = 241 }", "`radius` must be at most half of `width`"),
        ("config = { radius = 1e308 }", "not 1e308"),
        ("config = { radius = 154 }", "half of `height` minus `paddle_height` (308.0)"),
        ("config = { paddle_height = 320 }", "`paddle_height` must be less than `height`"),
        ("config = { spawns = [] }", "`spawns` must have at least one"),
        ("config = { spawns = [0.5, 1.5] }", "`spawns` must be numbers from 0 to 1, not 1.5"),
        ("config = { spawns = [nan] }", "not NaN"),
        ("start = { score = 1 }", "turns-add-up"),
        ("start = { paddle = { x = 44 } }", "paddle-in-bounds"),
        ("start = { paddle = { x = nan } }", "paddle-in-bounds"),
        ("start = { paddle = 240 }", "such as { x = 240 }"),
        ("start = { ball = { x = 472 } }", "ball-in-bounds"),
        ("start = { ball = { y = inf } }", "ball-in-bounds"),
        ("start = { misses = 3, turn = 3 }", "ends-on-time"),
    ] {
        refuses(tables, cause);
    }
}
