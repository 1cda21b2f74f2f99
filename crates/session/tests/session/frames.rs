//! What a frame holds.

use catch::Catch;
use lesson_kit::{Fault, Outcome, Replay};
use session::Order::{FreezeOrRun, Jump, JumpToEnd, Press, Step};
use session::{Frame, Look, Place, Session};
use snake::Snake;
use state_core::paddle::Paddle;
use tictactoe_tracker::TicTacToe;

use crate::player::{LEFT, Player, UP, new, open, replay};

fn seen(session: &Session, ask: impl FnOnce(&mut Look)) -> Frame {
    let mut look = Look::default();
    ask(&mut look);
    session.frame(&look)
}

fn two_quick_keys(script: &str, place: Place) -> Session {
    Session::new(replay::<Snake>(script, "mistake = 'two-quick-keys'\nabout = 'Bites.'"), place)
}

#[test]
fn a_mistake_is_shown_beside_the_correct_game() {
    let mut session = two_quick_keys("", Place::Start);
    let Frame { pictures, report, .. } = session.orders(&[FreezeOrRun]).tap(&[UP, LEFT]).shown();
    assert_eq!((report.mistake, report.about.as_str()), (Some("two-quick-keys"), "Bites."));
    assert_eq!(pictures[0].next_tick, "Go left and crash into its own body at [9, 7].");
    assert_eq!(pictures[1].next_tick, "Move up to [10, 6].");
    assert_eq!(report.wishes[0].recent[1], ("up".to_owned(), Outcome::Replaced));
    assert_eq!(report.wishes[1].pending, ["up", "left"]);
    assert!(report.laws.iter().any(|(name, _)| *name == "never-reverses"));
}

#[test]
fn a_difference_is_given_as_it_began() {
    let mut session = two_quick_keys("tick up left tick*4", Place::End);
    let report = session.shown().report;
    assert_eq!((report.end, &report.troubled_ticks[..]), (5, &[2, 2][..]));
    assert!(matches!(report.findings[..], [ref only] if only.tick == 2));
    let findings = session.orders(&[Jump(2)]).shown().report.findings;
    assert!(matches!(
        (&findings[0].fault, &findings[1].fault),
        (Fault::Law { .. }, Fault::Differs(_))
    ));
}

#[test]
fn a_later_difference_is_not_given_before_it_has_begun() {
    let mut session = two_quick_keys("up left tick restart tick up left tick", Place::End);
    let findings = session.orders(&[Jump(1)]).shown().report.findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|finding| finding.tick)), [1, 1]);
}

#[test]
fn an_unmet_expectation_shows_only_at_the_end() {
    let mut session = Session::new(replay::<Paddle>("tick*2", "[expect]\npaddle = 0"), Place::End);
    assert!(matches!(session.shown().report.findings[0].fault, Fault::Unexpected(_)));
    assert_eq!(session.orders(&[Jump(1)]).shown().report.findings, []);
}

#[test]
fn a_file_whose_expectation_fails_is_saved_with_it_until_play_goes_on() {
    let fails = |session: &Session| {
        assert_eq!(seen(session, |it| it.recording = true).report.recording, session.saved().text);
        !session.saved().text.parse::<Replay<Paddle>>().unwrap().run().1.is_empty()
    };
    let mut session = Session::new(replay::<Paddle>("tick*2", "[expect]\npaddle = 0"), Place::End);
    assert!(fails(&session) && fails(session.orders(&[Jump(1)])));
    assert!(!fails(session.orders(&[JumpToEnd, Step])));
}

#[test]
fn only_the_first_few_wishes_are_listed() {
    let pending = |count| {
        let session = open::<TicTacToe>(&"undo ".repeat(count), Place::Start);
        session.shown().report.wishes.remove(0).pending
    };
    assert_eq!(pending(8).len(), 8);
    assert_eq!(pending(11)[7..], ["undo", "3 more"]);
    assert_eq!(new::<Catch>().orders(&[Press(LEFT)]).shown().report.wishes[0].held, ["left"]);
}

#[test]
fn costly_parts_are_worked_out_only_when_asked_for() {
    let session = open::<Snake>("tick", Place::End);
    let Frame { pictures, report, .. } = session.shown();
    assert!(pictures[0].next_tick.is_empty() && report.state.is_empty() && report.costs.is_empty());
    assert_eq!(report.setup.config["width"], 20);

    assert_eq!(
        seen(&session, |it| it.decision = true).pictures[0].next_tick,
        "Move right to [12, 7]."
    );
    assert_eq!(seen(&session, |it| it.text_picture = true).report.text_picture.lines().count(), 15);
    assert_eq!(seen(&session, |it| it.costs = true).report.costs_now[0].0, 3);
    assert_eq!(seen(&session, |it| it.recording = true).report.recording, session.saved().text);
}

#[test]
fn the_state_marks_what_the_last_tick_changed() {
    let state = seen(&open::<Catch>("tick", Place::End), |it| it.state = true).report.state;
    let changed: Vec<_> = state.iter().filter(|it| it.has_changed).map(|it| &it.name).collect();
    assert_eq!(changed, ["ball"]);
    let ball = state[1].children.iter().map(|it| (&*it.path, &*it.value, it.has_changed));
    assert_eq!(Vec::from_iter(ball), [("ball.x", "240.0", false), ("ball.y", "11.0", true)]);
}

#[test]
fn a_smooth_view_glides_only_while_it_runs_alone() {
    let moves = |session: &Session| {
        let halfway = seen(session, |it| it.progress = Some(0.5));
        let moves = halfway.pictures[0].canvas != session.shown().pictures[0].canvas;
        assert_eq!(session.glides(), moves);
        moves
    };
    assert!(moves(new::<Catch>().tap(&[LEFT]).ticks(2)));
    assert!(!moves(new::<Catch>().tap(&[LEFT]).ticks(2).orders(&[FreezeOrRun])));
    assert!(!moves(new::<Paddle>().tap(&[LEFT]).ticks(2)));
    let mut twins = Session::new(replay::<Catch>("", "mistake = 'latched-pause'"), Place::Start);
    assert!(!moves(twins.tap(&[LEFT]).ticks(2)));
}

#[test]
fn a_saved_game_knows_whether_anything_has_happened() {
    let about = |session: Session| (session.saved().is_blank, session.saved().as_new);
    assert_eq!(about(new::<Snake>()), (true, Some("snake")));
    assert_eq!(about(two_quick_keys("", Place::Start)), (true, None));
    assert_eq!(about(open::<Snake>("tick", Place::Start)), (false, None));
}
