//! The bindings and the mouse of a student's own game.

use lesson_kit::view::{Canvas, Keycap, Pointer, View, point};
use lesson_kit::{Lesson, NoConfig, RandomPlay, Replay, StartTable};
use proptest::prelude::Just;
use session::Order::{Drag, Hover, Lift, Press, StepBack, Touch};
use session::{Action, Catalog, Opening, Run, Session};
use state_core::Direction::{self, Down, Left, Right, Up};
use state_core::{Fate, Game, Input, Latest, Law};

use crate::player::{Player, new};

/// It counts its ticks. Each `VIEW` has other bindings.
#[derive(Clone, Debug, Default)]
struct Own<const VIEW: char>;

type Mouse = Own<'m'>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Mouse(Pointer),
    Red(Direction),
    Blue(Direction),
    Tool(u8),
}

impl<const VIEW: char> Game for Own<VIEW> {
    type State = u32;
    type Key = Key;
    type Wishes = Latest<Key>;
    type Decision = ();

    fn start(&self) -> u32 {
        0
    }

    fn wish(&self, _: &u32, wishes: &mut Latest<Key>, input: Input<Key>) -> Fate {
        let Input::Press(key) = input else { return Fate::Dropped("only presses count") };
        wishes.keep(key)
    }

    fn decide(&self, _: &u32, wishes: &mut Latest<Key>) {
        wishes.take();
    }

    fn commit(&self, ticks: &mut u32, (): ()) {
        *ticks += 1;
    }

    fn picture(&self, ticks: &u32) -> String {
        ticks.to_string()
    }

    fn laws(&self) -> Vec<Law<Self>> {
        Vec::new()
    }
}

impl<const VIEW: char> Lesson for Own<VIEW> {
    type Config = NoConfig;
    type Start = StartTable;

    fn keys(&self) -> Vec<Key> {
        (0..if VIEW == 'm' { 0 } else { 12 }).map(Key::Tool).collect()
    }

    fn view() -> View<Self> {
        let view = View::new("Own", "").drawn_by(|_| Canvas::floor(point(800.0, 600.0), 10.0));
        let red = [('W', Up), ('a', Left), ('s', Down), ('d', Right)];
        let red = red.map(|(letter, way)| (Keycap::Char(letter), Key::Red(way)));
        let blue = Direction::ALL.map(|way| (Keycap::Arrow(way), Key::Blue(way)));
        match VIEW {
            'm' => view.with_pointer(|pointer| Some(Key::Mouse(pointer))),
            'n' => view,
            '2' => view.with_bindings(red.into_iter().chain(blue)),
            sign => view.with_bindings([(Keycap::Char(sign), Key::Tool(0)), red[0]]),
        }
    }
}

fn help(session: &Session) -> Vec<String> {
    session
        .shown()
        .report
        .key_help
        .into_iter()
        .map(|(keys, does)| format!("{keys}: {does}"))
        .collect()
}

fn refusal<const VIEW: char>() -> String {
    let mut catalog = Catalog::default();
    catalog.add::<Own<VIEW>>();
    catalog.prepare(&Opening::new_game("simulation")).err().unwrap_or_default()
}

#[test]
fn a_binding_that_clashes_is_refused_with_its_reason() {
    assert!(refusal::<'é'>().contains("no key of a US keyboard"));
    assert_eq!(refusal::<'w'>(), "the view binds W to both `tool(0)` and `red(up)`");
}

#[test]
fn a_game_s_binding_wins_and_the_lab_s_action_moves() {
    assert_eq!([refusal::<'R'>(), refusal::<' '>(), refusal::<'.'>()], [""; 3]);
    assert_eq!(new::<Own<'R'>>().tap(&[Keycap::Char('r')]).script::<Own<'R'>>(), "tool(0)");
    assert_eq!(new::<Own<' '>>().tap(&[Keycap::Space]).script::<Own<' '>>(), "tool(0)");
    assert_eq!(help(&new::<Own<'R'>>())[2], "Backspace: restart");

    let bound = new::<Own<' '>>().shown().report.bound;
    assert_eq!(["Space", "KeyP"].map(|it| Action::of(it, &bound)), [None, Some(Action::Pause)]);
    let all = Vec::from_iter(Keycap::all());
    assert_eq!(Action::of("Pause", &all), Some(Action::Pause));
}

#[test]
fn keys_past_the_ninth_are_bound_too() {
    assert_eq!(
        help(&new::<Own<'n'>>())[8..12],
        ["9: tool(8)", "0: tool(9)", "Q: tool(10)", "E: tool(11)"]
    );
}

#[test]
fn two_players_get_a_line_of_help_each() {
    let mut session = new::<Own<'2'>>();
    assert_eq!(help(&session), ["WASD: red", "Arrows: blue", "R: restart"]);
    assert_eq!(session.tap(&[Keycap::Char('w')]).script::<Own<'2'>>(), "red(up)");
}

#[test]
fn a_tick_gets_only_the_last_move_and_a_click_gets_its_own() {
    let mut session = new::<Mouse>();
    session.orders(&[Hover(point(1.0, 1.0))]).ticks(1);
    assert_eq!(session.clock(), (0, Run::Waiting), "a move alone starts nothing");

    session
        .orders(&[Press(Keycap::Enter), Hover(point(5.0, 5.0)), Hover(point(7.9, 8.2))])
        .ticks(2);
    session.orders(&[Touch(point(20.0, 30.0)), Drag(point(900.0, -4.0)), Lift, Lift]);
    let script =
        "mouse(move(7,8)) tick*2 mouse(move(20,30)) mouse(press(20,30)) mouse(release(799,0))";
    assert_eq!(session.script::<Mouse>(), script);
    let saved: Replay<Mouse> = session.saved().text.parse().unwrap();
    assert_eq!(saved.script.words::<Mouse>().join(" "), script);
}

#[test]
fn a_move_in_the_past_keeps_the_future() {
    let mut session = new::<Mouse>();
    session.orders(&[Press(Keycap::Enter)]).ticks(3).orders(&[StepBack, StepBack]);
    session.orders(&[session::Order::FreezeOrRun, Hover(point(9.0, 9.0))]).ticks(2);
    assert_eq!((session.script::<Mouse>(), session.clock().0), ("tick*3".to_owned(), 3));
}

#[test]
fn random_play_points_all_over_the_floor_and_nowhere_else() {
    let play = RandomPlay::new(Just(Mouse::default())).games(60);
    play.assert_sound();
    let inputs = play.replays().flat_map(|it| it.script.inputs().to_vec());
    let presses = inputs.filter_map(|(_, input)| match input {
        Input::Press(lesson_kit::Button::Key(Key::Mouse(Pointer::Press(x, y)))) => Some((x, y)),
        _ => None,
    });
    let (xs, ys): (Vec<i32>, Vec<i32>) = presses.unzip();
    assert!(xs.iter().all(|x| (0..800).contains(x)) && ys.iter().all(|y| (0..600).contains(y)));
    assert!(xs.iter().any(|&x| x > 750) && ys.iter().any(|&y| y < 30));
}

#[test]
fn a_mistyped_word_of_the_pointer_is_shown_its_form() {
    let file = "format = 1\ngame = 'simulation'\nscript = 'mouse(press(3, 4))'";
    let error = file.parse::<Replay<Mouse>>().unwrap_err().to_string();
    assert!(error.contains("did you mean `mouse(press(30,20))`?"), "{error}");
}
