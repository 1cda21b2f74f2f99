//! Going back, and playing another key.

use catch::Catch;
use lesson_kit::view::Keycap::Char;
use mastery::Life;
use session::Order::{Jump, Lift, Step, StepBack, Touch};
use session::{Place, Session};
use snake::Snake;
use tictactoe_tracker::TicTacToe;

use crate::player::{LEFT, Player, RIGHT, UP, at, new, open, replay};

#[test]
fn a_click_takes_the_place_of_the_move_that_was_made_there() {
    let mut played = new::<TicTacToe>();
    for column in 0..3 {
        played.orders(&[Touch(at(column, 0))]).ticks(2);
    }
    let queued = open::<TicTacToe>("r0c0 r0c1 r0c2 tick*3", Place::End);
    for mut session in [played, queued] {
        assert_eq!(session.orders(&[StepBack]).shown().pictures[0].status.score, "X to move");
        session.orders(&[Touch(at(1, 1)), Step, Step]);
        let board = &session.timeline::<TicTacToe>().unwrap().now().subject().state().board;
        assert_eq!(board.to_string().replace([' ', '\n'], "").to_uppercase(), "XO..X....");
    }
}

#[test]
fn another_key_avoids_a_crash_however_long_the_old_one_had_waited() {
    for (crash, escape) in [
        ("up tick left tick down tick", "up tick left tick up tick"),
        ("up left down tick*3", "up left tick*2 up tick"),
    ] {
        let long = "start.growing = 2";
        let mut session = Session::new(replay::<Snake>(crash, long), Place::End);
        assert!(session.shown().pictures[0].status.halt.is_some());
        session.orders(&[StepBack]).tap(&[UP]).orders(&[Step]);
        assert_eq!(session.shown().pictures[0].status.halt, None);
        assert_eq!(session.script::<Snake>(), escape);
    }
}

#[test]
fn only_the_first_new_key_replaces_the_old_ones() {
    let mut session = open::<Catch>("+left tick -left pause tick*5", Place::Tick(1));
    assert_eq!(session.tap(&[RIGHT, LEFT]).script::<Catch>(), "+left tick -left right left");
}

#[test]
fn a_key_that_waits_in_one_twin_stays_if_the_other_has_used_it() {
    let mistaken = replay::<Snake>("up left tick*3", "mistake = 'two-quick-keys'");
    let mut session = Session::new(mistaken, Place::Tick(1));
    assert_eq!(session.tap(&[UP]).script::<Snake>(), "up left tick up");
}

#[test]
fn a_new_cell_adds_to_the_drawing_that_waits_and_to_nothing_else() {
    let draw = [Jump(0), Touch(at(7, 5)), Lift];
    for script in ["r5c5 r5c6 tick*3", "r5c5 restart r5c6 tick*3"] {
        assert_eq!(
            open::<Life>(script, Place::End).orders(&draw).script::<Life>(),
            "r5c5 r5c6 r5c7"
        );
    }
    let mut restarted = open::<Life>("r5c5 tick", Place::Start);
    assert_eq!(restarted.tap(&[Char('r')]).script::<Life>(), "r5c5 restart");
}
