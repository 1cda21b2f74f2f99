//! The lane of keys.

use catch::Catch;
use lesson_kit::Outcome::{Committed, Dropped, Queued, Replaced};
use mastery::Life;
use session::Order::{Jump, Press, Step};
use session::{Lane, Look, Place, Session};
use snake::Snake;

use crate::player::{Player, RIGHT, open, replay};

fn lane(session: &Session, ticks: u32) -> Lane {
    let mut look = Look::default();
    look.lane = ticks;
    session.frame(&look).report.lane
}

#[test]
fn each_press_stands_between_its_ticks_with_its_fate() {
    let strokes = lane(&open::<Snake>("tick up left left tick*3 down", Place::End), 20).strokes;
    let seen = strokes.iter().map(|it| (it.word.as_str(), it.down, it.outcome.unwrap()));
    assert!(matches!(
        Vec::from_iter(seen)[..],
        [
            ("up", 1.25, Committed(2)),
            ("left", 1.5, Committed(3)),
            ("left", 1.75, Dropped(_)),
            ("down", 4.5, Queued)
        ]
    ));
    let latest =
        Session::new(replay::<Snake>("up down tick", "config.turns = 'latest'"), Place::End);
    assert_eq!(lane(&latest, 20).strokes[0].outcome, Some(Replaced));
}

#[test]
fn a_hold_lasts_until_its_key_comes_up_even_if_it_began_out_of_sight() {
    let mut session =
        open::<Catch>("left tick +right tick*100 -right tick*2 +left tick*3", Place::Tick(106));
    let holds = |session: &Session| {
        Vec::from_iter(lane(session, 20).strokes.iter().map(|it| (it.down, it.held_until)))
    };
    assert_eq!(holds(&session), [(1.5, Some(101.5)), (103.5, Some(106.5))]);
    assert_eq!(holds(session.orders(&[Jump(0)])), [(0.5, None), (1.5, Some(101.5))]);
}

#[test]
fn a_press_has_no_fate_until_history_has_been_played_that_far() {
    let mut session = open::<Catch>("tick*2 +left tick*2 -left tick", Place::Start);
    let stroke = |session: &Session| lane(session, 20).strokes.remove(0);
    assert_eq!((stroke(&session).outcome, stroke(&session).held_until), (None, Some(4.5)));
    assert_eq!(stroke(session.orders(&[Jump(3), Jump(0)])).outcome, Some(Committed(3)));
}

#[test]
fn a_branch_forgets_the_fates_of_the_old_future() {
    let mut session = open::<Snake>("up left tick*2 down tick", Place::End);
    let fates = |session: &Session| {
        Vec::from_iter(lane(session, 20).strokes.iter().flat_map(|it| it.outcome))
    };
    assert_eq!(fates(session.orders(&[Jump(1), Press(RIGHT)])), [Committed(1), Queued]);
    assert_eq!(fates(session.orders(&[Step]))[1], Committed(2));
}

#[test]
fn at_every_tick_the_lane_and_the_wishes_give_a_press_the_same_fate() {
    let mut session = open::<Snake>("up left down tick right tick*4", Place::End);
    for tick in 0..=5 {
        let wishes = session.orders(&[Jump(tick)]).shown().report.wishes.remove(0).recent;
        let strokes = lane(&session, 40).strokes.into_iter().filter(|it| it.down as u32 <= tick);
        assert_eq!(Vec::from_iter(strokes.rev().map(|it| (it.word, it.outcome.unwrap()))), wishes);
    }
}

#[test]
fn only_presses_with_the_same_fate_are_counted_together() {
    let strokes = |more| {
        let replay = replay::<Snake>("left left left left up tick", more);
        let strokes = lane(&Session::new(replay, Place::End), 20).strokes;
        Vec::from_iter(
            strokes.into_iter().skip(2).map(|it| (it.word, it.more, it.outcome.unwrap())),
        )
    };
    let (obeyed, refused) = (strokes("mistake = 'unbounded-queue'"), strokes(""));
    assert!(matches!(obeyed[..], [(_, 1, Dropped(_)), (_, 0, Committed(1))]), "{obeyed:?}");
    assert!(
        matches!(refused[..], [(_, 1, Dropped(a)), (_, 0, Dropped(b))] if a != b),
        "{refused:?}"
    );
    assert_eq!([&obeyed[0].0, &obeyed[1].0], ["left", "up"]);
}

#[test]
fn a_crowd_of_presses_is_counted_and_an_hour_shows_only_a_stretch() {
    let crowd = lane(&open::<Life>(&"r1c1 r2c2 ".repeat(25), Place::End), 20).strokes;
    assert_eq!(Vec::from_iter(crowd.iter().map(|it| it.more)), [0, 0, 47]);

    let hour = lane(&open::<Snake>(&"restart tick*4 ".repeat(6000), Place::Tick(12_000)), 40);
    assert_eq!((hour.first_tick, hour.last_tick, hour.strokes.len()), (11_970, 12_010, 10));
    assert_eq!((hour.activity.len(), hour.activity.iter().sum()), (240, 12_000));
}
