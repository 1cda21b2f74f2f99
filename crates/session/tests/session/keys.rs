//! From the keyboard and the pointer to a game's own keys.

use catch::Catch;
use lesson_kit::view::Keycap::{self, Char, Enter};
use lesson_kit::{Lesson, NoConfig, StartTable};
use mastery::Life;
use session::Order::{Drag, Lift, Press, Release, ReleaseAll, Step, Touch};
use session::{Place, Run, Session};
use snake::Snake;
use state_core::{Fate, Game, Input, Latest, Law};
use tictactoe_tracker::TicTacToe;

use crate::player::{LEFT, Player, RIGHT, UP, at, new, open, replay};

fn help(session: &Session) -> Vec<String> {
    let lines = session.shown().report.key_help;
    lines.into_iter().map(|(keys, does)| format!("{keys}: {does}")).collect()
}

/// It has no view, and its keys' names clash with the usual letters.
#[derive(Clone, Debug, Default)]
struct Clashes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Word {
    Left,
    A,
    R,
    Pause,
    P,
    Undo,
    Jump,
}

impl Game for Clashes {
    type State = ();
    type Key = Word;
    type Wishes = Latest<Word>;
    type Decision = ();

    fn start(&self) {}
    fn wish(&self, (): &(), _: &mut Latest<Word>, _: Input<Word>) -> Fate {
        Fate::Dropped("nothing listens")
    }
    fn decide(&self, (): &(), _: &mut Latest<Word>) {}
    fn commit(&self, (): &mut (), (): ()) {}
    fn picture(&self, (): &()) -> String {
        panic!("no ink")
    }
    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl Lesson for Clashes {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Word> {
        vec![Word::Left, Word::A, Word::R, Word::Pause, Word::P, Word::Undo, Word::Jump]
    }
}

#[test]
fn keys_are_bound_by_their_names() {
    assert_eq!(help(&new::<Snake>()), ["Arrows or WASD: steer", "R: restart"]);
    assert_eq!(help(&new::<Catch>()), ["← → or A D: steer", "P: pause", "Q: quit", "R: restart"]);
    assert_eq!(
        help(&new::<Clashes>()),
        ["←: left", "A: a", "1: r", "2: pause", "P: p", "U: undo", "3: jump", "R: restart"]
    );
    assert_eq!(help(&new::<Life>()), ["Click or drag, or arrows and Enter: draw", "R: restart"]);
    assert_eq!(help(&new::<TicTacToe>())[..2], ["Click, or arrows and Enter: play", "U: undo"]);
}

#[test]
fn a_picture_that_panics_says_so() {
    assert!(new::<Clashes>().shown().pictures[0].canvas.text.contains("no ink"));
}

#[test]
fn a_touch_screen_is_offered_one_key_for_each_thing() {
    let keys = |session: Session| -> Vec<Keycap> {
        session
            .shown()
            .report
            .keys
            .into_iter()
            .filter_map(|key| Keycap::from_code(&key.code))
            .collect()
    };
    assert_eq!(keys(new::<Catch>()), [LEFT, RIGHT, Char('p'), Char('q')]);
    assert_eq!(keys(new::<Life>())[2..], [LEFT, RIGHT, Enter]);
}

#[test]
fn a_button_is_held_until_no_finger_is_on_it() {
    let mut session = new::<Catch>();
    session.orders(&[Press(LEFT), Press(Char('a')), Release(Char('a')), Step, Release(LEFT), Step]);
    session.orders(&[Press(RIGHT), Step, ReleaseAll, Step]);
    assert_eq!(session.script::<Catch>(), "+left +left tick -left tick +right tick -right tick");
    assert_eq!(open::<Catch>("+left tick", Place::End).script::<Catch>(), "+left tick -left");
}

#[test]
fn the_arrows_move_a_cursor_and_enter_presses_its_cell() {
    let mut session = new::<TicTacToe>();
    assert!(!session.shown().report.has_cursor);
    session.tap(&[UP, Char('a'), LEFT, Enter]);
    assert_eq!(session.script::<TicTacToe>(), "r0c2");
    assert!(session.shown().report.has_cursor);
    assert!(!session.orders(&[Touch(at(0, 0))]).shown().report.has_cursor);
    assert_eq!(new::<TicTacToe>().tap(&[UP]).run(), Run::Waiting);
    assert_eq!(new::<Life>().tap(&[UP, Enter]).script::<Life>(), "r14c20", "from the middle");
}

#[test]
fn the_cursor_grows_where_a_cell_is_too_small_to_see() {
    let mut session = Session::new(replay::<Life>("", "config.width = 200"), Place::Start);
    let marks = session.tap(&[UP]).shown().pictures.remove(0).canvas.marks;
    assert_eq!(marks.last().unwrap().size.x, 1.84);
}

#[test]
fn a_drag_fills_its_gaps_and_presses_each_cell_once() {
    let mut session = new::<Life>();
    session.orders(&[Touch(at(10, 5)), Drag(at(14, 7)), Drag(at(13, 7)), Lift, Drag(at(1, 1))]);
    assert_eq!(session.script::<Life>(), "r5c10 r6c11 r6c12 r7c13 r7c14");

    let mut session = new::<TicTacToe>();
    session.orders(&[Touch(at(-1, 0)), Touch(at(0, 1)), Drag(at(2, 1))]);
    assert_eq!(session.script::<TicTacToe>(), "r1c0");
}

#[test]
fn a_drag_draws_nothing_between_where_it_leaves_the_board_and_where_it_comes_back() {
    let mut session = new::<Life>();
    session.orders(&[Touch(at(0, 2)), Drag(at(-1, 3)), Drag(at(0, 9)), Drag(at(2, 9))]);
    assert_eq!(session.script::<Life>(), "r2c0 r9c0 r9c1 r9c2");
}
