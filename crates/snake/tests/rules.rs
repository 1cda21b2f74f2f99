//! Each rule of Snake, seen in a few ticks of play.

use lesson_kit::{Lesson, Outcome, Replay, Trial};
use snake::{Mode, Snake, State};
use state_core::{Cell, Direction, Game};

/// Plays a script, which must break no law.
fn play(script: &str, tables: &str) -> Trial<Snake> {
    let file = format!("format = 1\ngame = 'snake'\nscript = '{script}'\n{tables}");
    let (end, findings) = file.parse::<Replay<Snake>>().expect("a valid file").run();
    assert_eq!(findings, []);
    end
}

fn after(script: &str, tables: &str) -> State {
    play(script, tables).subject().state().clone()
}

fn body(state: &State) -> String {
    format!("{:?}", state.body.order)
}

fn outcomes(script: &str, tables: &str) -> Vec<Outcome> {
    play(script, tables).subject().journal().recent().map(|entry| entry.outcome).collect()
}

const LATEST: &str = "config.turns = 'latest'";

#[test]
fn it_starts_in_the_middle_with_as_much_of_its_tail_as_fits() {
    assert_eq!(body(&after("", "")), "[[10, 7], [9, 7], [8, 7]]");
    assert_eq!(body(&after("", "config = { width = 3, height = 2 }")), "[[1, 1], [0, 1]]");
}

#[test]
fn it_is_drawn_as_a_text_board() {
    let end = play("up tick", "config = { width = 5, height = 3 }\nstart.food = [4, 2]");
    let picture = end.subject().game().picture(end.subject().state());
    assert_eq!(picture, "..@..\n.oo..\n....*\n");
}

#[test]
fn keys_move_nothing_and_a_tick_moves_one_cell() {
    assert_eq!(after("up left down", ""), after("", ""));
    assert_eq!(body(&after("tick", "")), "[[11, 7], [10, 7], [9, 7]]");
}

#[test]
fn a_meal_makes_it_longer_by_one_cell_a_tick() {
    let sizes = ["tick", "tick*2", "tick*3", "tick*4"].map(|script| {
        let state = after(script, "config.growth = 3\nstart.food = [11, 7]");
        (state.score, state.body.order.len(), state.growing)
    });
    assert_eq!(sizes, [(1, 4, 2), (1, 5, 1), (1, 6, 0), (1, 6, 0)]);
}

#[test]
fn a_meal_adds_to_the_growth_still_to_come() {
    let state = after("tick", "config.growth = 3\nstart = { food = [11, 7], growing = 5 }");
    assert_eq!(state.growing, 7);
}

#[test]
fn a_crash_into_any_wall_changes_only_the_mode() {
    for to_the_wall in ["tick*9", "up tick*7", "down tick*7", "up tick left tick*10"] {
        let before = after(to_the_wall, "");
        assert_eq!(before.mode, Mode::Playing);
        assert_eq!(after(&format!("{to_the_wall} tick"), ""), State { mode: Mode::Over, ..before });
    }
}

#[test]
fn a_turn_into_its_own_body_is_a_crash_and_not_a_turn() {
    let state = after("up left down tick*3", "start.growing = 9");
    assert_eq!((state.mode, state.direction), (Mode::Over, Direction::Left));
}

#[test]
fn with_wrap_it_comes_back_in_on_the_same_tick() {
    let head = |script| after(script, "config.wrap = true").body.head();
    assert_eq!([head("tick*10"), head("up tick*8")], [Cell::new(0, 7), Cell::new(10, 14)]);
}

#[test]
fn even_a_snake_of_one_cell_never_reverses() {
    for turns in ["", LATEST] {
        let state = after("left tick", &format!("start.body = [[4, 4]]\n{turns}"));
        assert_eq!(body(&state), "[[5, 4]]");
    }
}

#[test]
fn the_tick_itself_refuses_to_reverse() {
    let heading = |wish| snake::rules::heading(Direction::Right, wish);
    assert_eq!([None, Some(Direction::Left)].map(heading), [Direction::Right; 2]);
    assert_eq!(heading(Some(Direction::Up)), Direction::Up);
}

#[test]
fn the_queue_skips_useless_keys_and_drops_those_past_its_limit() {
    let no_turn = Outcome::Dropped("it was straight ahead or straight back, so no turn");
    let full = Outcome::Dropped("the queue was full");
    assert_eq!(
        outcomes("right left up left down tick", ""),
        [no_turn, no_turn, Outcome::Committed(1), Outcome::Queued, full]
    );
}

#[test]
fn the_latest_wish_replaces_the_one_before_unless_it_is_straight_back() {
    let back = Outcome::Dropped("it would reverse the snake");
    let script = "up down left tick";
    assert_eq!(outcomes(script, LATEST), [Outcome::Replaced, Outcome::Committed(1), back]);
    assert_eq!(after(script, LATEST).direction, Direction::Down);
}

#[test]
fn after_the_end_only_restart_changes_anything() {
    assert_eq!(after("tick*10 up tick*5", ""), after("tick*10", ""));
    assert_eq!(outcomes("tick*10 up", ""), [Outcome::Dropped("the game has ended")]);
    assert_eq!(after("tick*10 restart tick", ""), after("", ""));
}

#[test]
fn a_turn_that_was_waiting_behind_a_crash_is_dropped() {
    let told = outcomes("up left tick*2", "start.body = [[4, 0]]");
    assert_eq!(told, [Outcome::Committed(1), Outcome::Dropped("the game has ended")]);
}

#[test]
fn restart_uses_the_config_alone_and_drops_waiting_turns() {
    for turns in ["", LATEST] {
        let tables = format!("start = {{ body = [[0, 0]], score = 9 }}\n{turns}");
        assert_eq!(after("up restart down tick tick", &tables), after("tick", ""));
    }
}

#[test]
fn each_decision_is_put_into_words() {
    let next = |script, tables| {
        let end = play(script, tables);
        end.subject().game().describe(&end.subject().preview().unwrap())
    };
    assert_eq!(next("up", ""), "Move up to [10, 6].");
    assert_eq!(next("", "start.food = [11, 7]"), "Move right to [11, 7], and eat.");
    assert_eq!(next("tick*9", ""), "Go right and crash into the wall at [20, 7].");
    assert_eq!(
        next("up left down tick*2", "start.growing = 9"),
        "Go down and crash into its own body at [9, 7]."
    );
    assert_eq!(next("tick*10", ""), "Do nothing: the game has ended.");
}
