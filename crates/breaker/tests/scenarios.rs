//! Breaker through its files: the shipped replays, the edges of each rule, and what is refused.

use breaker::Breaker;
use lesson_kit::{Lesson, Outcome, Replay, ReplayError, assert_shipped_replays};
use state_core::Game;

fn read(script: &str, tables: &str) -> Result<Replay<Breaker>, ReplayError> {
    format!("format = 1\ngame = 'breaker'\nscript = '{script}'\n{tables}").parse()
}

#[track_caller]
fn holds(start: &str, script: &str, expect: &str) {
    let replay = read(script, &format!("start = {{ {start} }}\nexpect = {{ {expect} }}"));
    assert_eq!(replay.expect("the file should be usable").run().1, []);
}

const ABOUT_TO_MISS: &str = "ball = [9, 6], velocity = [1, 1]";

#[test]
fn shipped_replays_hold() {
    assert_shipped_replays::<Breaker>("replays");
}

#[test]
fn each_level_has_a_replay_that_wins_it() {
    let shipped = |name: &str| -> Replay<Breaker> {
        Breaker::REPLAYS.get_file(name).unwrap().contents_utf8().unwrap().parse().unwrap()
    };
    let names = Breaker::REPLAYS.files().filter_map(|file| file.path().to_str());
    let levels: Vec<&str> = names.filter_map(|name| name.strip_prefix("setup-")).collect();
    assert!(levels.len() >= 3);
    for level in levels {
        let (setup, win) = (shipped(&format!("setup-{level}")), shipped(&format!("win-{level}")));
        assert_eq!((setup.start(), &setup.game().config), (win.start(), &win.game().config));
        assert_eq!(win.run().0.subject().state().mode, breaker::Mode::Won, "{level}");
    }
}

#[test]
fn the_picture_shows_bricks_ball_and_paddle() {
    let tables = "config = { width = 5, height = 4, bricks = [[0, 0], [3, 1]] }";
    let replay = read("", tables).unwrap();
    assert_eq!(replay.game().picture(replay.start()), "#....\n...#.\n..o..\n.===.\n");
}

#[test]
fn a_ball_slips_between_two_bricks() {
    holds("ball = [4, 3], bricks = [[4, 2], [5, 3]]", "tick", "ball = [5, 2], score = 0");
}

#[test]
fn the_second_look_sees_the_ceiling_and_the_bottom_row() {
    holds("ball = [3, 0], velocity = [1, 1]", "tick", "ball = [3, 0], score = 1");
    holds("bricks = [[5, 5], [0, 0]]", "tick", "ball = [4, 6], velocity = [1, 1], score = 1");
    holds("ball = [3, 0]", "tick", "ball = [3, 0], velocity = [1, 1], score = 0");
}

#[test]
fn the_paddle_carries_only_as_far_as_it_moved_and_never_off_the_board() {
    holds("ball = [1, 6], velocity = [0, 1], paddle = 0", "left tick", "ball = [1, 6]");
    holds("ball = [0, 6], velocity = [0, 1], paddle = 2", "left tick", "ball = [0, 6]");
    holds("ball = [9, 6], velocity = [0, 1], paddle = 7", "right tick", "ball = [9, 6]");
}

#[test]
fn a_serve_follows_the_paddle_and_has_no_trail() {
    holds(ABOUT_TO_MISS, "left tick", "ball = [3, 6], velocity = [1, -1], lives = 2, trail = []");
    holds(&format!("{ABOUT_TO_MISS}, lives = 2"), "tick", "ball = [4, 6], mode = 'playing'");
}

#[test]
fn the_last_miss_leaves_the_ball_as_it_was_and_then_nothing_moves() {
    let expect = format!("{ABOUT_TO_MISS}, paddle = 3, lives = 0, mode = 'over'");
    holds(&format!("{ABOUT_TO_MISS}, lives = 1"), "+left tick*5", &expect);
}

#[test]
fn a_key_held_through_the_end_and_a_restart_is_still_held() {
    holds("mode = 'over'", "+right tick restart tick tick", "paddle = 5, mode = 'playing'");
}

#[test]
fn the_trail_is_the_last_six_cells_newest_first() {
    holds("", "tick*7", "trail = [[8, 0], [9, 1], [8, 2], [7, 3], [6, 4], [5, 5]]");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (tables, cause) in [
        ("config = { width = 3 }", "`width` must be from 4 to 2048"),
        ("config = { height = 2049 }", "`height` must be from 4 to 2048"),
        ("config = { lives = 0 }", "`lives` must be at least 1"),
        ("config = { bricks = [] }", "at least one brick"),
        ("config = { bricks = [[1, 6]] }", "rows 0 to 5 of this board, but one is at [1, 6]"),
        ("config = { width = 6 }", "columns 0 to 5"),
        ("start = { ball = [4, 7] }", "ball-in-play"),
        ("start = { ball = [2147483647, 0] }", "ball-in-play"),
        ("start = { ball = [4, 1] }", "never-in-a-brick"),
        ("start = { velocity = [1, 0] }", "its velocity is [1, 0]"),
        ("start = { velocity = [-2147483648, 1] }", "one-cell-a-tick"),
        ("start = { velocity = [1] }", "a velocity is two numbers"),
        ("start = { paddle = 10 }", "paddle-on-the-board"),
        ("start = { bricks = [[0, 6]] }", "bricks-in-place"),
        ("start = { bricks = [] }", "no bricks"),
        ("start = { lives = 0 }", "no lives"),
        ("start = { mode = 'won' }", "bricks left"),
        (&format!("start = {{ trail = {:?} }}", [[0, 0]; 7]), "short-trail"),
    ] {
        let error = read("", tables).unwrap_err().to_string();
        assert!(error.contains(cause), "{tables}: {error}");
    }
}

#[test]
fn a_key_after_the_end_is_dropped_by_the_next_tick() {
    let (trial, _) =
        read("tick left tick", &format!("start = {{ {ABOUT_TO_MISS}, lives = 1 }}")).unwrap().run();
    let press = trial.subject().journal().recent().next().unwrap();
    assert_eq!(press.outcome, Outcome::Dropped("the game has ended"));
}

#[test]
fn the_decision_is_told_in_words() {
    let (trial, _) = read("right", "start = { ball = [4, 2] }").unwrap().run();
    let play = trial.subject();
    assert_eq!(
        play.game().describe(&play.preview().unwrap()),
        "Break the brick at [5, 1]: the ball will be at [5, 3], heading down and right, \
         and the paddle at column 5."
    );
}

#[test]
fn only_the_kept_set_and_the_deque_cost_the_same_at_any_size() {
    let costs = Breaker::costs();
    for (bricks, work) in costs[0].table().rows {
        let bricks = bricks as u64;
        assert!(work[0] > bricks && work[1] == bricks && work[2] <= 3, "{bricks}: {work:?}");
    }
    for (length, work) in costs[1].table().rows {
        assert_eq!(work, [length as u64 + 1, 1]);
    }
}
